; Moves cells with CREWTERM's routines for the CGA, and looks at the beam straight after each.
; The PC must be so fast that the look comes within the same retrace.

        cpu     8086
        org     100h
        jmp     start

%include "common.asm"
%include "cga.asm"

; Calls a routine, and jumps to .snow if the beam is then drawing.
%macro check 1
        call    %1
        in      al, dx
        test    al, CGA_RETRACE
        jz      .snow
%endmacro

start:  in      al, 21h
        push    ax
        mov     al, 0FFh                ; no interrupt may come before the look
        out     21h, al
        mov     dx, CGA_STATUS
        mov     si, cells
        mov     di, si
        mov     cx, COLUMNS * ROWS
.cell:  check   cga_load
        check   cga_store
        loop    .cell
        mov     dx, clean
        jmp     .say
.snow:  mov     dx, snow
.say:   pop     ax
        out     21h, al
        mov     ah, 9
        int     21h
        ret

clean:  db      "Every cell moved in retrace.$"
snow:   db      "A cell made snow.$"
cells:
