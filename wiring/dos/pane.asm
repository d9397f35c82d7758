; An area of the screen that keeps the lines which have scrolled off it. The pane is in BX.

LINE_SIZE       equ 1 + COLUMNS ; a style, up to 79 characters and a zero

struc pane
.top:           resw 1          ; its address on the screen
.height:        resw 1
.style:         resb 1          ; of its empty rows
.lines:         resw 1
.capacity:      resw 1
.count:         resw 1          ; how many lines it holds
.next:          resw 1          ; which of them is written next
.back:          resw 1          ; how far it is scrolled back
.dirty:         resb 1
endstruc

; Declares a pane: its name, top row, height, style and capacity.
%macro define_pane 5
        section .bss
%%lines: resb   %5 * LINE_SIZE
        section .data
%1:     dw      cell(%2, 0), %3
        db      %4
        dw      %%lines, %5, 0, 0, 0
        db      1
%endmacro

        section .text

; Adds the text at SI in style AL, on as many lines as it takes.
pane_add:
        save    cx, dx, si, di
        mov     dl, al
.line:  mov     ax, [bx+pane.next]
        call    pane_address
        mov     al, dl
        stosb
        mov     cx, COLUMNS - 1
.copy:  cmp     byte [si], 0
        je      .end
        movsb
        loop    .copy
.end:   mov     byte [di], 0
        call    pane_advance
        cmp     byte [si], 0
        jne     .line
        restore cx, dx, si, di
        ret

; Counts a new line. A reader who has scrolled back stays on the same text.
pane_advance:
        mov     ax, [bx+pane.capacity]
        inc     word [bx+pane.next]
        cmp     [bx+pane.next], ax
        jb      .count
        mov     word [bx+pane.next], 0
.count: cmp     [bx+pane.count], ax
        adc     word [bx+pane.count], 0
        mov     ax, [bx+pane.back]
        cmp     ax, 1
        sbb     ax, -1                  ; one more, unless it was 0
        jmp     pane_scroll_to

; Empties it. Changes CX, DX and DI.
pane_wipe:
        mov     ax, LINE_SIZE
        mul     word [bx+pane.capacity]
        zero    [bx+pane.lines], ax
        xor     ax, ax
        mov     [bx+pane.count], ax
        jmp     pane_scroll_to

pane_page_up:
        mov     ax, [bx+pane.back]
        add     ax, [bx+pane.height]
        dec     ax
        jmp     pane_scroll_to

pane_page_down:
        mov     ax, [bx+pane.back]
        sub     ax, [bx+pane.height]
        inc     ax
        ; falls through

; Scrolls back by AX lines in all, or as near to that as there are lines for.
pane_scroll_to:
        push    dx
        mov     dx, [bx+pane.count]
        sub     dx, [bx+pane.height]
        cmp     ax, dx
        jle     .floor
        mov     ax, dx
.floor: test    ax, ax
        jns     .set
        xor     ax, ax
.set:   mov     [bx+pane.back], ax
        mov     byte [bx+pane.dirty], 1
        pop     dx
        ret

; DI = the address of line AX.
pane_address:
        push    dx
        mov     di, LINE_SIZE
        mul     di
        mov     di, [bx+pane.lines]
        add     di, ax
        pop     dx
        ret

; Paints it, if it has changed, with ES on the screen. Changes every register.
pane_paint:
        cmp     byte [bx+pane.dirty], 0
        je      .done
        mov     byte [bx+pane.dirty], 0
        mov     cx, [bx+pane.height]
        mov     dx, [bx+pane.top]
        mov     bp, cx                  ; BP = how many lines ago the row's line was added
        add     bp, [bx+pane.back]
        cmp     bp, [bx+pane.count]
        jbe     .row
        mov     bp, [bx+pane.count]
.row:   mov     si, .blank
        mov     al, [bx+pane.style]
        test    bp, bp
        jz      .paint
        mov     ax, [bx+pane.next]
        sub     ax, bp
        jae     .fetch
        add     ax, [bx+pane.capacity]
.fetch: call    pane_address
        mov     si, di
        lodsb
        dec     bp
.paint: call    screen_style
        mov     di, dx
        add     dx, cell(1, 0)
        call    screen_field
        cmp     byte [has_snow], 0
        je      .next
        call    pane_pause
.next:  loop    .row
.done:  ret
.blank: db      0

; A CGA takes so long over a pane that passing frames would time out. Changes SI and DI.
pane_pause:
        save    bx, cx, dx, bp, es
        push    ds
        pop     es
        call    serve_chain
        restore bx, cx, dx, bp, es
        ret
