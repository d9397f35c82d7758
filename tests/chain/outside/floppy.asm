; A boot sector that runs CREWTERM on a bare BIOS, in place of DOS. Bochs has loaded the program.
; It has DOS's calls for vectors and for ending, and fails the rest, so no file is ever found.
; A byte on COM3 holds the PC until the next one. The first is echoed.

        cpu     8086
        org     7C00h

PROGRAM equ     1000h                   ; its segment
COM3    equ     3E8h

        xor     ax, ax
        mov     ds, ax
        mov     word [21h*4], dos
        mov     [21h*4+2], ax
        mov     dx, COM3 + 3
        mov     al, 3                   ; eight data bits
        out     dx, al
        cli
        mov     word [1Ch*4], tick
        mov     [1Ch*4+2], ds
        mov     ax, PROGRAM
        mov     ds, ax
        mov     es, ax
        mov     ss, ax
        mov     sp, 0FFFEh
        sti
        mov     word [80h], 0D00h       ; an empty command line
        jmp     PROGRAM:100h

dos:    cmp     ah, 25h
        je      .set_vector
        cmp     ah, 35h
        je      .get_vector
        cmp     ah, 4Ch
        je      .end
        mov     ax, 2                   ; "file not found"
        stc
        sti
        retf    2
.set_vector:
        push    es
        push    bx
        call    find_vector
        mov     [es:bx], dx
        mov     [es:bx+2], ds
        pop     bx
        pop     es
        iret
.get_vector:
        call    find_vector
        les     bx, [es:bx]
        iret
.end:   mov     si, ended
.print: cs lodsb
        mov     ah, 0Eh
        xor     bx, bx
        int     10h
        cmp     si, ended.end
        jb      .print
        sti
.halt:  hlt
        jmp     .halt

; ES:BX = the address of vector AL.
find_vector:
        xor     bx, bx
        mov     es, bx
        mov     bl, al
        shl     bx, 1
        shl     bx, 1
        ret

; The ports cannot interrupt until the clock's interrupt has ended.
tick:   push    ax
        push    dx
        call    receive
        jz      .done
        out     dx, al
.held:  call    receive
        jz      .held
.done:  pop     dx
        pop     ax
        iret

; Reads COM3 into AL, with DX on its data register, or sets ZF if nothing has come.
receive:
        mov     dx, COM3 + 5
        in      al, dx
        test    al, 1
        jz      .done
        mov     dx, COM3
        in      al, dx
.done:  ret

ended:  db      "CREWTERM has ended"
.end:
        times   510 - ($ - $$) db 0
        dw      0AA55h
