; IBM's Colour Graphics Adapter shows snow if its memory is used while the beam is drawing.
; These routines use it only in retrace, which allows about one cell to a scan line.

CGA_STATUS      equ 3DAh
CGA_RETRACE     equ 01h         ; horizontal or vertical
CGA_VERTICAL    equ 08h         ; the vertical sync, which blank lines follow
CGA_DISPLAY     equ 2           ; the BIOS's code for it

; Waits until there is time to move one cell, and leaves interrupts off. They have then been off
; for at most a scan line, 64 microseconds. DX is CGA_STATUS. Changes AL.
; An 8088 has no time for a return between this and the move, so it is a macro.
%macro await_retrace 0
%%late: sti
        nop                             ; an interrupt can come only after this
        cli
        in      al, dx
        test    al, CGA_VERTICAL
        jnz     %%ready
        test    al, CGA_RETRACE
        jnz     %%late                  ; a retrace that has begun may be about to end
%%drawing:
        in      al, dx
        shr     al, 1
        jnc     %%drawing
%%ready:
%endmacro

        section .text

; Sets ZF if the colour screen is a CGA's. Changes every register.
cga_detect:
        mov     ax, 1A00h               ; a VGA or MCGA names the adapter in use
        int     10h
        cmp     al, 1Ah
        jne     .older
        cmp     bl, CGA_DISPLAY
        ret
.older: mov     ah, 12h                 ; an EGA clears BH if it has the colour screen
        mov     bx, 0110h
        int     10h
        cmp     bh, 1
        ret

; Does what STOSW does. Keeps AX.
cga_store:
        save    bx, dx
        mov     dx, CGA_STATUS
        xchg    ax, bx
        await_retrace
        xchg    ax, bx
        stosw
        sti
        restore bx, dx
        ret

; Does what LODSW does.
cga_load:
        push    dx
        mov     dx, CGA_STATUS
        await_retrace
        lodsw
        sti
        pop     dx
        ret
