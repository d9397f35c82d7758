; The relay: passes frames between the ports, and finds out what is on the downstream one.
; Its routines change every register.

XON_TICKS       equ 4
PAUSE_TICKS     equ 4           ; a passing frame that stops for this long has lost its end
MAX_BACKLOG     equ 1024        ; with this much queued, passing frames are dropped

; What is on the downstream port.
NOTHING         equ 0
TERMINAL        equ 1
RELAY           equ 2

AT_HOP          equ 0FFh

struc forwarder
.start:         resb 1          ; the byte that starts its frames
.step:          resb 1          ; what it adds to the hop
.queue:         resw 1
.left:          resb 1          ; how many more bytes may pass, or AT_HOP
endstruc

        section .data
rising:         db SOH, 1
                dw up + port.tx
                db 0
falling:        db STX, -1
                dw down + port.tx
                db 0

        section .bss
own:            resb session_size + OWN_KEYS
downstream:     resb 1
from_up:        resb reader_size
from_down:      resb reader_size
relay_heard:    resw 1          ; when the last good frame came from downstream
last_rise:      resw 1          ; when the last byte did
last_xon:       resw 1
own_end:        resw 1          ; where our last frame ends in the upstream queue

        section .text

relay_start:
        mov     al, [bios_time]
        mov     [own+session.number], al
        xor     al, 32
        mov     [dumb+session.number], al
        mov     bp, own
        mov     al, 'S'
        cmp     word [lamp_port], 0
        je      .kind
        mov     al, 'L'
.kind:  mov     [own+session.screen], al
        call    session_restart
        cmp     word [down+port.base], 0
        jne     relay_go_plain
        ret

relay_go_plain:
        mov     byte [downstream], TERMINAL
        mov     byte [rising+forwarder.left], 0
        mov     byte [falling+forwarder.left], 0
        cli
        mov     ax, [down+port.tx+ring.put]
        mov     [down+port.tx+ring.taken], ax   ; no frame may reach a dumb terminal
        sti
        jmp     dumb_start

relay_tick:
        mov     bp, own
        call    session_tick
        call    relay_send_xon
        cmp     byte [downstream], TERMINAL
        je      dumb_tick
        jb      .done
        ticks_since [relay_heard]
        cmp     ax, SILENCE_TICKS
        jae     relay_go_plain
        ticks_since [last_rise]
        cmp     ax, PAUSE_TICKS
        jb      .done
        mov     byte [rising+forwarder.left], 0
.done:  ret

; We obey no XOFF on a framed cable, but the driver at its other end may.
relay_send_xon:
        ticks_since [last_xon]
        cmp     ax, XON_TICKS
        jb      .done
        stamp   [last_xon]
        mov     al, XON
        mov     bx, up + port.tx
        call    ring_put
        cmp     byte [downstream], RELAY
        jne     .done
        mov     bx, down + port.tx
        call    ring_put
.done:  ret

; Deals with every byte that has come in, and sends what is due.
relay_run:
        mov     bx, up + port.rx
        call    ring_take
        jc      .down
        call    relay_from_up
        jmp     relay_run
.down:  mov     bx, down + port.rx
        call    ring_take
        jc      .send
        call    relay_from_down
        jmp     .down
.send:  cmp     byte [downstream], TERMINAL
        jne     relay_transmit
        call    dumb_print
        ; falls through

; Sends our own frames, between passing ones, and no faster than the line takes them.
relay_transmit:
        cmp     byte [rising+forwarder.left], 0
        jne     .done
        mov     ax, [own_end]
        sub     ax, [up+port.tx+ring.taken]
        dec     ax
        cmp     ax, QUEUE_SIZE
        jb      .done
        push    word [up+port.tx+ring.put]
        cmp     byte [downstream], TERMINAL
        jne     .own
        call    dumb_transmit
.own:   mov     bp, own
        call    session_transmit
        pop     bx
        mov     ax, [up+port.tx+ring.put]
        cmp     ax, bx
        je      .done
        mov     [own_end], ax
.done:  ret

; Takes AL from upstream.
relay_from_up:
        cmp     al, XON
        je      .done
        cmp     al, XOFF
        je      .done
        cmp     byte [downstream], RELAY
        jne     .read
        mov     si, falling
        call    forward
.read:  mov     ah, STX
        mov     bx, from_up
        call    frame_collect
        jc      .done
        mov     bp, own
        cmp     byte [bx+reader.body], '0'
        je      .ours
        mov     bp, dumb
        cmp     byte [bx+reader.body], '1'
        jne     .done
        cmp     byte [downstream], TERMINAL
        jne     .done
.ours:  call    frame_decode
        jnc     session_receive
.done:  ret

; Takes AL from downstream.
relay_from_down:
        cmp     byte [downstream], TERMINAL
        jne     .sift
        push    ax
        call    dumb_key
        pop     ax
.sift:  cmp     al, XON
        je      .done
        cmp     al, XOFF
        je      .done
        cmp     byte [downstream], RELAY
        jne     .read
        cmp     al, SOH
        jne     .pass
        mov     byte [rising+forwarder.left], 0 ; our turn, even if no frame ever ends
        push    ax
        call    relay_transmit
        pop     ax
.pass:  mov     si, rising
        call    forward
        mov     bx, [now]
        mov     [last_rise], bx
.read:  mov     ah, SOH
        mov     bx, from_down
        call    frame_collect
        jc      .done
        call    frame_decode
        jc      .done
        mov     byte [downstream], RELAY
        stamp   [relay_heard]
        cmp     byte [frame.kind], 'B'
        jne     relay_transmit
        cmp     byte [frame.hop], 0
        je      relay_go_plain
.done:  ret

; Passes AL through the forwarder at SI. Keeps AX.
forward:
        push    ax
        mov     bx, [si+forwarder.queue]
        cmp     al, [si+forwarder.start]
        je      .start
        cmp     byte [si+forwarder.left], AT_HOP
        je      .hop
        cmp     byte [si+forwarder.left], 0
        je      .done
        call    ring_put
        dec     byte [si+forwarder.left]
        cmp     al, FRAME_END
        jne     .done
.skip:  mov     byte [si+forwarder.left], 0
        jmp     .done
.start: call    ring_count
        cmp     ax, MAX_BACKLOG
        jae     .skip
        mov     al, [si+forwarder.start]
        call    ring_put                ; before the hop is known, which saves a character's time
        mov     byte [si+forwarder.left], AT_HOP
        jmp     .done
.hop:   sub     al, '0'
        cmp     al, MAX_HOP
        ja      .skip
        add     al, [si+forwarder.step]
        cmp     al, MAX_HOP
        ja      .skip
        add     al, '0'
        call    ring_put
        mov     byte [si+forwarder.left], MAX_BODY
.done:  pop     ax
        ret

; Sends the officer's text at SI and then the key AL, or sets CF if there is no session or room.
; Keeps every register but AX.
relay_send_keys:
        save    bx, dx
        mov     dl, al
        cmp     byte [own+session.status], OPEN
        jb      .done
        mov     bx, own + session.keys
        call    ring_room
        cmp     ax, TEXT_SIZE
        jb      .done
        call    ring_put_text
        mov     al, dl
        call    ring_put
        clc
.done:  restore bx, dx
        ret

relay_farewell:
        mov     bp, own
        mov     al, 'B'
        call    session_begin_frame
        jmp     frame_send
