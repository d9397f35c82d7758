; Queues of bytes. Each routine takes the ring in BX. One side of a ring may be an interrupt
; handler, because each side writes only its own counter.

struc ring
.put:   resw    1               ; how many bytes have ever been put
.taken: resw    1
.mask:  resw    1               ; the capacity, a power of two, less one
.data:
endstruc

        section .text

; Empties the ring and gives it a capacity of AX.
ring_init:
        dec     ax
        mov     [bx+ring.mask], ax
        mov     ax, [bx+ring.put]
        mov     [bx+ring.taken], ax
        ret

; AX = how many bytes it holds. ZF is set if none.
ring_count:
        mov     ax, [bx+ring.put]
        sub     ax, [bx+ring.taken]
        ret

; AX = how many more it can hold.
ring_room:
        mov     ax, [bx+ring.mask]
        inc     ax
        add     ax, [bx+ring.taken]
        sub     ax, [bx+ring.put]
        ret

; Adds AL, unless the ring is full. Keeps AX.
ring_put:
        push    si
        mov     si, [bx+ring.put]
        sub     si, [bx+ring.taken]
        cmp     si, [bx+ring.mask]
        ja      .full
        mov     si, [bx+ring.put]
        and     si, [bx+ring.mask]
        mov     [bx+ring.data+si], al
        inc     word [bx+ring.put]
.full:  pop     si
        ret

; Adds the text at SI.
ring_put_text:
        push    si
.next:  lodsb
        test    al, al
        jz      .done
        call    ring_put
        jmp     .next
.done:  pop     si
        ret

; AL = the byte that is AX from the front.
ring_peek:
        push    si
        mov     si, [bx+ring.taken]
        add     si, ax
        and     si, [bx+ring.mask]
        mov     al, [bx+ring.data+si]
        pop     si
        ret

; Takes the first byte into AL, or sets CF if there is none.
ring_take:
        mov     ax, [bx+ring.taken]
        cmp     ax, [bx+ring.put]
        stc
        je      .done
        and     ax, [bx+ring.mask]      ; clears CF
        xchg    ax, si
        mov     si, [bx+ring.data+si]
        xchg    ax, si
        inc     word [bx+ring.taken]
.done:  ret
