; The text screen: taking it over, painting on it, and giving it back as it was.

MODE_GREY       equ 2
MODE_COLOUR     equ 3
MODE_MONO       equ 7
MONO_SEGMENT    equ 0B000h
COLOUR_SEGMENT  equ 0B800h
CELLS           equ COLUMNS * ROWS

; Declares a style and its attributes on a colour and on a mono screen.
%macro style 3
%1      equ     $ - styles
        db      %2, %3
%endmacro

; The body of screen_text, with the given instruction to store each cell.
%macro paint_text 1
%%next: cmp     di, dx
        jae     %%done
        lodsb
        test    al, al
        jz      %%done
        %1
        jmp     %%next
%%done: ret
%endmacro

        section .data
styles:
style   REPLY,   17h, 07h
style   TYPED,   1Eh, 0Fh
style   REFUSAL, 1Ch, 0Fh
style   NOTICE,  0Bh, 07h
style   ALERT,   0Eh, 0Fh
style   BAR,     30h, 70h
style   ALARM,   4Fh, 0F0h
style   INPUT,   1Fh, 0Fh
style   LABEL,   07h, 07h

        section .bss
video_segment:  resw 1
has_snow:       resb 1          ; whether the screen may be used only in retrace
old_mode:       resb 1
old_last_row:   resb 1
mode_changed:   resb 1
old_cursor:     resw 1
old_cells:      resw CELLS

        section .text

; Changes every register, as does screen_close.
screen_open:
        mov     ax, BIOS_DATA
        mov     es, ax
        mov     al, [es:BIOS_LAST_ROW]
        mov     [old_last_row], al
        push    ds
        pop     es
        cmp     byte [want_fast], 0
        jne     .mode
        call    cga_detect
        jne     .mode
        mov     byte [has_snow], 1
.mode:  mov     ah, 0Fh
        int     10h                     ; AL = the mode, BH = the page
        and     al, 7Fh
        mov     [old_mode], al

        mov     word [video_segment], COLOUR_SEGMENT
        cmp     al, MODE_COLOUR
        je      .text
        cmp     al, MODE_GREY
        je      .mono
        cmp     al, MODE_MONO
        jne     .change
        mov     word [video_segment], MONO_SEGMENT
        mov     byte [has_snow], 0
.mono:  mov     byte [want_mono], 1
.text:  test    bh, bh
        jnz     .reset
        cmp     byte [old_last_row], ROWS
        jae     .reset

        mov     ah, 3
        int     10h
        mov     [old_cursor], dx
        jmp     screen_save

.change:
        mov     al, MODE_COLOUR
.reset: mov     byte [mode_changed], 1
        xor     ah, ah
        int     10h
        ret

; Copies the screen to old_cells. Changes CX, SI and DI.
screen_save:
        mov     di, old_cells
        xor     si, si
        mov     cx, CELLS
        cmp     byte [has_snow], 0
        push    ds
        mov     ds, [video_segment]
        jne     .slowly
        rep     movsw
        jmp     .done
.slowly:
        call    cga_load
        stosw
        loop    .slowly
.done:  pop     ds
        ret

screen_close:
        cmp     byte [mode_changed], 0
        jne     .mode
        mov     si, old_cells
        xor     di, di
        mov     cx, CELLS
        push    es
        mov     es, [video_segment]
.cell:  lodsw
        call    screen_put
        loop    .cell
        pop     es
        mov     dx, [old_cursor]
        jmp     screen_move_cursor

.mode:  mov     al, [old_mode]
        xor     ah, ah
        int     10h
        cmp     byte [old_mode], MODE_MONO
        ja      .done
        cmp     byte [old_last_row], ROWS
        jb      .done
        mov     ax, 1112h               ; the small font of the 43- and 50-line screens
        xor     bl, bl
        int     10h
.done:  ret

; Puts the cursor at row DH, column DL.
screen_move_cursor:
        save    bx, si, di, bp          ; the first BIOSes keep none of these
        mov     ah, 2
        xor     bh, bh
        int     10h
        restore bx, si, di, bp
        ret

; The rest paint at ES:DI, with ES on the screen, in the attribute AH, and advance DI.

; AH = the attribute of style AL.
screen_style:
        push    bx
        add     al, [want_mono]
        mov     bx, styles
        xlat
        mov     ah, al
        pop     bx
        ret

; Paints the character AL.
screen_put:
        cmp     byte [has_snow], 0
        jne     cga_store
        stosw
        ret

; Paints the text at SI, stopping short of the address DX. Changes SI.
screen_text:
        cmp     byte [has_snow], 0
        jne     .slowly
        paint_text stosw
.slowly:
        paint_text call cga_store

; The same, and then blanks up to DX.
screen_field:
        call    screen_text
        push    cx
        mov     cx, dx
        sub     cx, di
        shr     cx, 1
        mov     al, ' '
        cmp     byte [has_snow], 0
        jne     .slowly
        rep     stosw
.slowly:
        jcxz    .done
.blank: call    cga_store
        loop    .blank
.done:  pop     cx
        ret

; The address of a row and column.
%define cell(row, column) (((row) * COLUMNS + (column)) * 2)
