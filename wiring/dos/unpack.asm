; Unpacks a session's text as it is read. The session is in BP.

SHORTEST_COPY   equ 4
LONG_LEAD       equ 14
QUOTE_LEAD      equ 15

        section .data
leads:          db `"#$&;<=@[\\]^_|}!`
; For each character, 1 more than its place in `leads`, or 0.
lead_of:
%assign character 0
%rep 128
  %assign found 0
  %assign place 1
  %rep 16
    %substr lead `"#$&;<=@[\\]^_|}!` place
    %if character == lead
      %assign found place
    %endif
    %assign place place + 1
  %endrep
        db      found
  %assign character character + 1
%endrep

        section .text

; Takes the next byte of text into AL, or sets CF if there is none yet.
unpack_next:
        save    bx, si
        cmp     word [bp+session.copy_left], 0
        je      .token
.copy:  dec     word [bp+session.copy_left]
        mov     si, [bp+session.history_at]
        sub     si, [bp+session.copy_back]
        and     si, HISTORY_SIZE - 1
        mov     al, [bp+session.history+si]
.keep:  mov     si, [bp+session.history_at]
        mov     [bp+session.history+si], al
        inc     si
        and     si, HISTORY_SIZE - 1 ; clears CF
        mov     [bp+session.history_at], si
.done:  restore bx, si
        ret
.token: lea     bx, [bp+session.unread]
        mov     si, [bx+ring.taken]
        cmp     si, [bx+ring.put]
        stc
        je      .done
        and     si, UNREAD_SIZE - 1
        mov     al, [bx+ring.data+si]
        cbw
        mov     si, ax
        test    al, al
        js      .plain
        mov     al, [lead_of+si]
        test    al, al
        jnz     .lead
.plain: call    unpack_take
        jmp     .keep
.lead:  dec     ax
        mov     si, ax
        cmp     al, QUOTE_LEAD
        je      .quote
        call    ring_count      ; a token is left where it is until all of it has come
        cmp     si, LONG_LEAD
        jne     .short
        dec     ax
.short: cmp     ax, 3
        jb      .done
        call    unpack_take
        cmp     si, LONG_LEAD
        jne     .back
        call    unpack_take
        sub     al, ' '
        xor     ah, ah
        add     si, ax
.back:  add     si, SHORTEST_COPY
        mov     [bp+session.copy_left], si
        call    .digit
        mov     ah, 64
        mul     ah
        mov     si, ax
        call    .digit
        add     ax, si
        inc     ax
        mov     [bp+session.copy_back], ax
        jmp     .copy
.digit: call    unpack_take
        sub     al, '0'
        and     ax, 63
        ret
.quote: call    ring_count
        cmp     ax, 2
        jb      .done
        call    unpack_take
        call    unpack_take
        cmp     al, '.'
        je      .forget
        cmp     al, 'a'
        jb      .control
        sub     al, 'a'
        and     ax, 15
        mov     si, ax
        mov     al, [leads+si]
        jmp     .keep
.control:
        and     al, 31
        jmp     .keep
.forget:
        call    unpack_forget
        jmp     .token

; Takes a packed byte from the ring at BX, which has one, and leaves a 0 in its place.
unpack_take:
        push    si
        mov     si, [bx+ring.taken]
        and     si, UNREAD_SIZE - 1
        xor     al, al
        xchg    al, [bx+ring.data+si]
        inc     word [bx+ring.taken]
        pop     si
        ret

; Erases the history, which may hold the last user's secrets.
unpack_forget:
        save    cx, di
        lea     di, [bp+session.history]
        mov     cx, HISTORY_SIZE / 2
        xor     ax, ax
        rep     stosw
        mov     [bp+session.copy_left], ax
        restore cx, di
        ret
