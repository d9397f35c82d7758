; CREWTERM: Bridge Crew's smart terminal and daisy-chain relay, for an 8086 and DOS 3.3.
; ../chain.md says how to use it, and ../chain-protocol.md what it speaks.
;
; Throughout: CS = DS = ES = SS. A routine may change AX and the flags, and keeps every other
; register unless it says otherwise. Text ends in a zero byte. Time is counted in BIOS ticks,
; 18.2 to the second.

        cpu     8086
        org     100h

%include "common.asm"

        section .bss
variables:
now:    resw    1               ; ticks since the start; it wraps, so only differences count
bios_time: resw 1
leaving: resb   1

        section .text
        jmp     start

%include "ring.asm"
%include "uart.asm"
%include "options.asm"
%include "frame.asm"
%include "session.asm"
%include "unpack.asm"
%include "dumb.asm"
%include "relay.asm"
%include "sound.asm"
%include "lamps.asm"
%include "cga.asm"
%include "screen.asm"
%include "pane.asm"
%include "fkeys.asm"
%include "secrecy.asm"
%include "input.asm"
%include "view.asm"
%include "panel.asm"

STACK_SIZE      equ 1024
FAREWELL_TICKS  equ 18

        section .text
start:  cld
        mov     dx, no_memory
        cmp     sp, variables_end + STACK_SIZE
        jb      fail
        mov     di, variables
        mov     cx, variables_end
        sub     cx, di
        xor     al, al
        rep     stosb

        call    guard_dos
        call    options_read
        call    fkeys_open
        call    screen_open
        call    view_open
        call    uart_open_all
        call    read_clock
        call    relay_start

.pass:  mov     byte [uart_woke], 0
        call    serve_chain
        call    view_take_text
        call    input_poll
        call    view_paint
        call    relay_run               ; whatever was just typed leaves before we sleep
        call    uart_kick
        call    doze
        cmp     byte [leaving], 0
        je      .pass

        call    lamps_off
        call    say_goodbye
        call    sound_stop
        call    uart_close_all
        call    screen_close
        mov     ax, 4C00h
        int     21h

; Prints the DOS string at DX and ends. Only for use before any hardware has been touched.
fail:   mov     ah, 9
        int     21h
        mov     ax, 4C01h
        int     21h

; Does all that cannot wait: the timers, and the bytes to and from the ports.
; Changes every register.
serve_chain:
        call    read_clock
        je      .work
        call    relay_tick
        call    sound_tick
        call    lamps_tick
.work:  call    relay_run
        jmp     uart_kick

; Advances `now`, and clears ZF, if the BIOS clock has moved. Midnight is just another move.
read_clock:
        push    ds
        mov     ax, BIOS_DATA
        mov     ds, ax
        mov     ax, [BIOS_TICKS]
        pop     ds
        cmp     ax, [bios_time]
        je      .done
        mov     [bios_time], ax
        pushf
        inc     word [now]
        popf
.done:  ret

; Sleeps until the next interrupt, unless a port has had one during this pass.
doze:   cli
        cmp     byte [uart_woke], 0
        jne     .awake
        sti                             ; takes effect after the next instruction: no race
        hlt
.awake: sti
        ret

; Tells the host that we are leaving, and gives the frame a second to get out.
say_goodbye:
        call    relay_farewell
        mov     cx, [now]
.wait:  call    uart_kick
        call    read_clock
        mov     si, up
        call    uart_is_idle
        jz      .done
        ticks_since cx
        cmp     ax, FAREWELL_TICKS
        jb      .wait
.done:  ret

; Stops Ctrl-Break or a disk error from ending the program with its interrupts still hooked.
; DOS puts both vectors back by itself.
guard_dos:
        mov     ax, 2523h
        mov     dx, .carry_on
        int     21h
        mov     ax, 2524h
        mov     dx, .fail_the_call
        int     21h
        ret
.fail_the_call:
        mov     al, 3
.carry_on:
        iret

        section .data
no_memory: db   "CREWTERM needs 64 KB of free memory.", CR, LF, "$"

        section .bss
variables_end:
