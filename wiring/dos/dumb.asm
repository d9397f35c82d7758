; A dumb terminal on the downstream port, whose session we run.

LISTEN_TICKS    equ 28          ; a relay there would speak within this time
GRACE_TICKS     equ 37          ; an XOFF that outlasts a key by this much may be noise
PIECE           equ 8           ; so little is queued that XOFF takes effect at once

        section .data
; Stands for a line that did not fit. The erasure is for a host that ignores DAMAGED.
overflow:       db CTRL_U, DAMAGED, CR, 0
OVERFLOW_SIZE   equ $ - overflow - 1

        section .bss
dumb:           resb session_size + DUMB_KEYS
dumb_listening: resb 1          ; ticks until the session starts calling
dumb_grace:     resb 1          ; ticks until its XOFF is dropped, or 0
dumb_dropping:  resb 1          ; the rest of a line that overflowed

        section .text

; Changes BP, as do the rest.
dumb_start:
        mov     bp, dumb
        mov     byte [dumb+session.hop], 1
        mov     byte [dumb+session.screen], 'D'
        mov     byte [dumb_listening], LISTEN_TICKS
        mov     byte [dumb_dropping], 0
        jmp     session_restart

dumb_tick:
        mov     bp, dumb
        call    session_tick
        cmp     byte [dumb_listening], 0
        je      .grace
        dec     byte [dumb_listening]
.grace: cmp     byte [dumb_grace], 0
        je      .done
        dec     byte [dumb_grace]
        jz      dumb_release
.done:  ret

dumb_release:
        mov     byte [dumb+session.held], 0
        mov     byte [dumb_grace], 0
        ret

dumb_transmit:
        mov     bp, dumb
        cmp     byte [dumb_listening], 0
        je      session_transmit
        ret

; Takes AL from the terminal.
dumb_key:
        cmp     al, XON
        je      dumb_release
        cmp     al, XOFF
        jne     .key
        mov     byte [dumb+session.held], 1
        mov     byte [dumb_grace], 0
        ret
.key:   cmp     byte [dumb+session.held], 0
        je      dumb_queue
        cmp     byte [dumb_grace], 0
        jne     dumb_queue
        mov     byte [dumb_grace], GRACE_TICKS
        ; falls through

; Queues AL. A line that does not fit is marked and dropped to its end, so no part of it runs.
dumb_queue:
        save    bx, dx, si
        mov     dl, al
        mov     bx, dumb + session.keys
        cmp     byte [dumb_dropping], 0
        jne     .drop
        call    ring_room
        cmp     ax, OVERFLOW_SIZE
        mov     al, dl
        ja      .put
        jb      .drop                   ; the last line in the queue is a mark already
        mov     si, overflow
        call    ring_put_text
.drop:  mov     byte [dumb_dropping], 0
        cmp     dl, CR
        je      .done
        cmp     dl, LF
        je      .done
        mov     byte [dumb_dropping], 1
        jmp     .done
.put:   call    ring_put
.done:  restore bx, dx, si
        ret

; Moves the host's text towards its screen.
dumb_print:
        push    bx
        mov     bp, dumb
        cmp     byte [dumb+session.restarted], 0
        je      .next
        mov     byte [dumb+session.restarted], 0
        call    dumb_release
.next:  cmp     byte [dumb+session.held], 0
        jne     .done
        mov     bx, down + port.tx
        call    ring_count
        cmp     ax, PIECE
        jae     .done
        call    unpack_next
        jc      .done
        call    ring_put
        jmp     .next
.done:  pop     bx
        ret
