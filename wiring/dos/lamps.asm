; The light box, on the data pins of a printer port. ../lights.md has its circuit.
; Without /L the port is never touched.

BIOS_PRINTERS   equ 08h         ; the addresses of LPT1 to LPT3, or 0 for one that is missing
FLASH_LAMPS     equ 70h
LAMP_TICKS      equ 4           ; the least time between changes: under three flashes a second

        section .bss
lamp_port:      resw 1          ; 0 without /L
lamps_wanted:   resb 1
lamps_missed:   resb 1          ; flashes that have come since the last change
lamps_shown:    resb 1
lamps_changed:  resw 1

        section .text

; Reads what follows /L at SI: nothing, or the port's number. Changes BX and DX.
lamps_read_option:
        mov     al, [si]
        sub     al, '1'
        cmp     al, 3
        jb      .numbered
        xor     al, al
        dec     si
.numbered:
        inc     si
        cbw
        shl     ax, 1
        xchg    ax, bx
        push    ds
        mov     ax, BIOS_DATA
        mov     ds, ax
        mov     ax, [BIOS_PRINTERS+bx]
        pop     ds
        mov     [lamp_port], ax
        mov     dx, no_printer
        test    ax, ax
        jz      fail
        ret

; Takes the two digits of the host's line at SI.
lamps_take:
        lodsw
        and     ax, 070Fh
        mov     cl, 4
        shl     ah, cl
        or      al, ah
        mov     [lamps_wanted], al
        and     al, FLASH_LAMPS
        or      [lamps_missed], al
        ret

; The host paces the lamps, but a noisy cable can deliver several of its lines together.
; Changes DX, as does lamps_off.
lamps_tick:
        ticks_since [lamps_changed]
        cmp     ax, LAMP_TICKS
        jb      lamps_show.done
        xor     al, al
        xchg    al, [lamps_missed]
        or      al, [lamps_wanted]
        cmp     al, [lamps_shown]
        jne     lamps_show
        ret

lamps_off:
        xor     al, al
        mov     [lamps_wanted], al
        mov     [lamps_missed], al
        ; falls through

lamps_show:
        mov     dx, [lamp_port]
        test    dx, dx
        jz      .done
        out     dx, al
        mov     [lamps_shown], al
        stamp   [lamps_changed]
.done:  ret

        section .data
no_printer: db  "This PC has no such printer port.", CR, LF, "$"
