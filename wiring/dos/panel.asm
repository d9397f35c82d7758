; The officer's instruments, above the reports. The host's lines paint straight onto the screen.
; Its routines change every register.

MOST_PANEL_ROWS equ REPORT_ROWS - 4
REVERSE         equ 8

        section .bss
panel_end:      resw 1                  ; the address of the first row below it
panel_at:       resw 1                  ; where the next character goes
panel_ink:      resb 1                  ; an ANSI colour, plus REVERSE

        section .data
; The attribute of each ink, on a colour screen and on a mono one.
colour_inks:    db 07h, 0Ch, 0Ah, 0Eh, 09h, 0Dh, 03h, 0Fh, 70h, 4Fh, 20h, 60h, 1Fh, 5Fh, 30h, 70h
mono_inks:      db 07h, 0Fh, 07h, 07h, 07h, 07h, 07h, 07h, 70h, 70h, 70h, 70h, 70h, 70h, 70h, 70h

        section .text

panel_close:
        mov     si, no_text
        ; falls through

; Takes the text of a `V` line at SI, and blanks so many rows.
panel_resize:
        lodsb
        sub     al, ' '
        cmp     al, MOST_PANEL_ROWS
        jbe     .rows
        xor     al, al
.rows:  cbw
        mov     bx, reports
        mov     word [bx+pane.height], REPORT_ROWS
        sub     [bx+pane.height], ax
        mov     dx, cell(1, 0)
        mul     dx
        mov     [panel_end], ax
        xchg    ax, dx
        mov     ax, cell(1, 0)
        add     ax, dx
        mov     [bx+pane.top], ax
        mov     word [bars_show], -1
        xor     ax, ax
        mov     [panel_ink], al
        call    pane_scroll_to

        mov     es, [video_segment]
        xor     di, di
        mov     si, no_text
        mov     ah, [mono_inks]
        call    screen_field
        jmp     panel_take.done

; Takes the text of an `I` line at SI.
panel_take:
        mov     es, [video_segment]
        mov     di, [panel_at]
.next:  lodsb
        test    al, al
        jz      .done
        cmp     al, '`'
        je      .move
        cmp     al, '{'
        je      .ink
        cmp     di, [panel_end]
        jae     .next
        mov     bl, [want_mono]
        mov     cl, 4
        shl     bl, cl
        or      bl, [panel_ink]
        xor     bh, bh
        mov     ah, [colour_inks+bx]
        call    screen_put
        jmp     .next

.move:  lodsw
        sub     ax, '  '
        jb      .done
        mov     bl, ah
        xor     bh, bh
        mov     ah, COLUMNS
        mul     ah
        add     ax, bx
        shl     ax, 1
        xchg    ax, di
        jmp     .next

.ink:   lodsb
        and     al, 0Fh
        jz      .set
        mov     ah, [panel_ink]
        cmp     al, REVERSE
        je      .add
        and     ah, REVERSE
.add:   or      al, ah
.set:   mov     [panel_ink], al
        jmp     .next

.done:  mov     [panel_at], di
        push    ds
        pop     es
        ret

; Sends the host the key in AL, which turns the page or asks for the whole panel.
panel_key:
        mov     si, no_text
        jmp     relay_send_keys
