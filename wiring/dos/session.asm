; A terminal's end of its session with the host. The session is in BP.

RETRY_TICKS     equ 6
IDLE_TICKS      equ 18
SILENCE_TICKS   equ 73

KEY_WINDOW      equ 32
TEXT_WINDOW     equ 720
OWN_KEYS        equ 1024
DUMB_KEYS       equ 2048
UNREAD_SIZE     equ 1024
HISTORY_SIZE    equ 4096
HIGH_WATER      equ 256         ; leaves room for the window that the host may still send

CALLING         equ 0
DENIED          equ 1
OPEN            equ 2

struc session
.hop:           resb 1
.screen:        resb 1          ; 'S' for smart, 'L' for smart with lamps, or 'D' for dumb
.number:        resb 1
.status:        resb 1
.restarted:     resb 1          ; set here, and cleared by the terminal that owns the session
.lost_keys:     resb 1          ; likewise
.held:          resb 1          ; by its screen's XOFF
.owes_frame:    resb 1
.last_kind:     resb 1
.heard:         resw 1
.timer:         resw 1          ; when the wait for an answer began
.text_at:       resw 1          ; the position of the next byte wanted
.keys_at:       resb 1          ; the position of the oldest key
.in_flight:     resw 1          ; how many of the keys have been sent
.early_from:    resw 1          ; text that has come after a gap, until the host is told
.early_length:  resw 1
.copy_left:     resw 1          ; the bytes left of the copy that is being unpacked
.copy_back:     resw 1
.history_at:    resw 1
.history:       resb HISTORY_SIZE
.unread:        resb ring_size + UNREAD_SIZE ; packed; every place that holds no text is 0
.keys:          resb ring_size  ; and then its data, which is the owner's to reserve
endstruc

        section .text

; Starts afresh under a new number. Keys are dropped, because the host may have run them.
session_restart:
        push    bx
        lea     bx, [bp+session.keys]
        call    ring_count
        or      al, ah
        or      [bp+session.lost_keys], al
        mov     ax, OWN_KEYS
        cmp     byte [bp+session.hop], 0
        je      .keys
        mov     ax, DUMB_KEYS
.keys:  call    ring_init
        call    unpack_forget
        save    cx, di
        lea     di, [bp+session.unread+ring.data]
        zero    di, UNREAD_SIZE
        restore cx, di
        lea     bx, [bp+session.unread]
        mov     ax, UNREAD_SIZE
        call    ring_init
        xor     ax, ax
        mov     [bp+session.text_at], ax
        mov     [bp+session.keys_at], al
        mov     [bp+session.in_flight], ax
        mov     [bp+session.early_length], ax
        mov     byte [bp+session.status], CALLING
        mov     byte [bp+session.restarted], 1
        stamp   [bp+session.heard]
        mov     [bp+session.timer], ax
        pop     bx
        ; falls through
session_renumber:
        inc     byte [bp+session.number]
        and     byte [bp+session.number], 63
        mov     byte [bp+session.owes_frame], 1
        ret

; Takes `frame`, which is addressed to the session's hop.
session_receive:
        mov     al, [frame.session]
        cmp     al, [bp+session.number]
        jne     .done
        mov     al, [frame.kind]
        cmp     byte [bp+session.status], OPEN
        jne     .calling
        cmp     al, 'T'
        je      session_take_text
        cmp     al, 'C'
        je      session_cancel
        cmp     al, 'R'
        je      session_restart
.done:  ret
.calling:
        cmp     al, 'R'
        je      session_renumber
        cmp     al, 'D'
        je      session_denied
        cmp     al, 'A'
        jne     .done
        mov     byte [bp+session.status], OPEN
        mov     byte [bp+session.owes_frame], 1
        stamp   [bp+session.heard]
        ret

; Shows the host's reason, once, as though it were a refusal.
session_denied:
        save    bx, cx, si
        stamp   [bp+session.heard]
        cmp     byte [bp+session.status], DENIED
        je      .done
        mov     byte [bp+session.status], DENIED
        lea     bx, [bp+session.unread]
        mov     si, .smart
        cmp     byte [bp+session.screen], 'D'
        jne     .show
        mov     si, .dumb
.show:  call    ring_put_text
        mov     si, [frame.length]
        mov     byte [frame.data+si], 0
        mov     si, frame.data
        call    ring_put_text
        mov     si, .end
        call    ring_put_text
.done:  restore bx, cx, si
        ret
.smart: db      "F"
.dumb:  db      "? ", 0
.end:   db      CR, LF, 0

session_take_text:
        save    bx, cx, dx, si, di
        stamp   [bp+session.heard]
        call    session_acknowledge
        mov     cx, [frame.length]
        jcxz    .done
        mov     byte [bp+session.owes_frame], 1
        mov     si, frame.data
        mov     dx, [frame.text_at]
        sub     dx, [bp+session.text_at]
        and     dx, 4095        ; how far ahead of the next byte it starts
        mov     di, dx
        add     di, cx
        cmp     di, TEXT_WINDOW
        jbe     .fit
        sub     di, 4096        ; how many of its bytes are new, if it is partly a repeat
        jbe     .done
        add     si, cx
        sub     si, di
        mov     cx, di
        xor     dx, dx
.fit:   lea     bx, [bp+session.unread]
        call    ring_room
        cmp     ax, di
        jb      .done
        test    dx, dx
        jz      .store
        mov     ax, [frame.text_at]
        mov     [bp+session.early_from], ax
        mov     [bp+session.early_length], cx
.store: mov     di, [bx+ring.put]
        add     di, dx
.byte:  and     di, UNREAD_SIZE - 1
        lodsb
        mov     [bx+ring.data+di], al
        inc     di
        loop    .byte
        call    session_take_in_order
.done:  restore bx, cx, dx, si, di
        ret

; Adds to the ring at BX all the text that now follows on from its end. Changes DI.
session_take_in_order:
        call    ring_room
        mov     di, [bx+ring.put]
.byte:  and     di, UNREAD_SIZE - 1
        dec     ax
        js      .done
        cmp     byte [bx+ring.data+di], 0
        je      .done
        inc     di
        inc     word [bx+ring.put]
        inc     word [bp+session.text_at]
        jmp     .byte
.done:  ret

; Drops the unshown text from before the frame's position, and wants no more of it.
session_cancel:
        save    bx, cx, di
        lea     bx, [bp+session.unread]
        mov     byte [bp+session.owes_frame], 1
        mov     cx, [frame.text_at]
        sub     cx, [bp+session.text_at]
        and     cx, 4095
        cmp     cx, TEXT_WINDOW
        ja      .count
        add     [bp+session.text_at], cx
        add     [bx+ring.put], cx
.count: mov     cx, [bp+session.text_at]
        sub     cx, [frame.text_at]
        and     cx, 4095        ; how many bytes have come from there on
        call    ring_count
        sub     ax, cx
        jb      .done           ; it is a repeat, and later text has been shown
        mov     word [bp+session.copy_left], 0
        mov     cx, ax
        jcxz    .later
.drop:  call    unpack_take
        loop    .drop
.later: call    session_take_in_order
.done:  restore bx, cx, di
        ret

; Forgets the keys that the frame acknowledges. Changes BX and CX.
session_acknowledge:
        mov     cl, [frame.keys_at]
        sub     cl, [bp+session.keys_at]
        and     cx, 63
        jz      .done
        call    session_window
        cmp     cx, ax
        ja      .done
        add     [bx+ring.taken], cx
        add     [bp+session.keys_at], cl
        stamp   [bp+session.timer]
        sub     [bp+session.in_flight], cx
        jae     .done
        mov     word [bp+session.in_flight], 0
.done:  ret

; BX = the ring of keys, and AX = how many of them the window covers.
session_window:
        lea     bx, [bp+session.keys]
        call    ring_count
        cmp     ax, KEY_WINDOW
        jbe     .done
        mov     ax, KEY_WINDOW
.done:  ret

session_tick:
        ticks_since [bp+session.heard]
        cmp     ax, SILENCE_TICKS
        jae     session_restart
        cmp     ax, IDLE_TICKS
        jae     .wants_answer
        cmp     byte [bp+session.status], CALLING
        je      .wants_answer
        cmp     word [bp+session.in_flight], 0
        je      .done
.wants_answer:
        ticks_since [bp+session.timer]
        cmp     ax, RETRY_TICKS
        jb      .done
        stamp   [bp+session.timer]
        mov     word [bp+session.in_flight], 0
        mov     byte [bp+session.owes_frame], 1
.done:  ret

; Sends the frame that is due, if one is.
session_transmit:
        save    bx, cx, di
        cmp     byte [bp+session.status], OPEN
        je      .open
        cmp     byte [bp+session.owes_frame], 0
        je      .done
        mov     al, 'O'
        call    session_begin_frame
        mov     al, '1'
        mov     ah, [bp+session.screen]
        mov     [frame.data], ax
        mov     word [frame.data+2], 'ZP'
        mov     word [frame.length], 3
        cmp     ah, 'D'
        je      .ask
        inc     word [frame.length]
.ask:   jmp     .send

.open:  call    session_window
        sub     ax, [bp+session.in_flight]
        mov     cx, ax
        lea     bx, [bp+session.unread]
        call    ring_count
        cmp     ax, HIGH_WATER
        mov     al, 'W'
        ja      .kind
        cmp     byte [bp+session.held], 0
        jne     .kind
        mov     al, 'K'
        cmp     word [bp+session.early_length], 0
        je      .kind
        call    session_report_gap
        jmp     .send
.kind:  cmp     al, [bp+session.last_kind]
        jne     .due
        cmp     byte [bp+session.owes_frame], 0
        jne     .due
        jcxz    .done
.due:   call    session_begin_frame
        call    session_add_keys
.send:  call    frame_send
.done:  restore bx, cx, di
        ret

; Makes `frame` tell the host of the text that has come after a gap. Changes DI.
session_report_gap:
        call    session_begin_frame ; as a K, which is what it means for waiting
        mov     byte [frame.kind], 'G'
        mov     ax, [bp+session.text_at]
        mov     [frame.text_at], ax
        mov     di, frame.data
        mov     ax, [bp+session.early_from]
        call    write_two_digits
        xor     ax, ax
        xchg    ax, [bp+session.early_length]
        add     ax, [bp+session.early_from]
        call    write_two_digits
        mov     word [frame.length], 4
        ret

; Makes `frame` an empty one of kind AL.
session_begin_frame:
        mov     [frame.kind], al
        mov     [bp+session.last_kind], al
        mov     byte [bp+session.owes_frame], 0
        mov     al, [bp+session.hop]
        mov     [frame.hop], al
        mov     al, [bp+session.number]
        mov     [frame.session], al
        xor     ax, ax
        mov     [frame.text_at], ax
        mov     [frame.keys_at], al
        mov     [frame.length], ax
        ret

; Gives `frame` its positions and the next CX keys. Changes BX, CX and DI.
session_add_keys:
        mov     ax, [bp+session.text_at]
        mov     [frame.text_at], ax
        mov     al, [bp+session.keys_at]
        add     al, [bp+session.in_flight]
        mov     [frame.keys_at], al
        mov     [frame.length], cx
        jcxz    .done
        cmp     word [bp+session.in_flight], 0
        jne     .copy
        stamp   [bp+session.timer]
.copy:  lea     bx, [bp+session.keys]
        mov     di, frame.data
.key:   mov     ax, [bp+session.in_flight]
        call    ring_peek
        stosb
        inc     word [bp+session.in_flight]
        loop    .key
.done:  ret
