; The keyboard and the input line, with its history. Its routines change every register.

HISTORY         equ 16          ; a power of two
SCAN_F1         equ 3Bh

        section .bss
line:           resb TEXT_SIZE
line_length:    resw 1
line_cursor:    resw 1
line_dirty:     resb 1
history:        resb HISTORY * TEXT_SIZE
history_next:   resb 1
history_count:  resb 1
history_back:   resb 1          ; how many lines ago the one on show was sent; 0 for a new line

; Binds a routine to a character, or to the scan code of a key that has none.
%macro on_character 2
        dw      %1, %2
%endmacro
%macro on_scan_code 2
        dw      %1 << 8, %2
%endmacro

        section .data
bindings:
        on_character CR, input_enter
        on_character BS, input_backspace
        on_character ESC, input_clear
        on_character CTRL_U, input_clear
        on_character CTRL_C, input_interrupt
        on_character TAB, panel_key
        on_character CTRL_L, panel_key
        on_scan_code 2Dh, input_leave           ; Alt-X
        on_scan_code 47h, input_home
        on_scan_code 48h, input_older           ; up
        on_scan_code 49h, view_reports_up       ; PgUp
        on_scan_code 4Bh, input_left
        on_scan_code 4Dh, input_right
        on_scan_code 4Fh, input_end
        on_scan_code 50h, input_newer           ; down
        on_scan_code 51h, view_reports_down     ; PgDn
        on_scan_code 53h, input_delete
        on_scan_code 76h, view_messages_down    ; Ctrl-PgDn
        on_scan_code 84h, view_messages_up      ; Ctrl-PgUp
bindings_end:

; The nearest ASCII to the accented letters of code page 437, from 80h on.
plain_letters:  db "CueaaaaceeeiiiAAEaAooouuyOUcLYPfaiounN"
PLAIN_LETTERS   equ $ - plain_letters

too_long:       db "? A line holds 240 characters. Shorten this one.", 0
not_sent:       db "? Not sent: the host is not answering. Check the cable, then try again.", 0
not_saved:      db "? The key is set, but CREWTERM.KEY could not be written. Is the disk protected?", 0
key_unset:      db "? That key is not set. To set F4, type a line such as F4=REPORT SHIP.", 0
no_text:        db 0

        section .text

input_poll:
        mov     ah, 1
        int     16h
        jz      .done
        xor     ah, ah
        int     16h
        mov     byte [line_dirty], 1
        call    input_key
        jmp     input_poll
.done:  ret

; Acts on the key in AX, as the BIOS gives it.
input_key:
        test    al, al
        jz      .find
        xor     ah, ah
.find:  mov     bx, bindings
.next:  cmp     ax, [bx]
        je      .bound
        add     bx, 4
        cmp     bx, bindings_end
        jb      .next
        test    al, al
        jnz     input_insert
        mov     al, ah
        sub     al, SCAN_F1
        cmp     al, FKEYS
        jb      input_function_key
        ret
.bound: jmp     [bx+2]

; Types AL at the cursor.
input_insert:
        mov     bx, ax
        sub     bl, 80h
        xor     bh, bh
        cmp     bl, PLAIN_LETTERS
        jae     .ascii
        mov     al, [plain_letters+bx]
.ascii: unless_printable .done
        cmp     word [line_length], TEXT_SIZE - 1
        jae     .full
        mov     bx, [line_cursor]
.shift: xchg    al, [line+bx]
        inc     bx
        test    al, al
        jnz     .shift
        mov     [line+bx], al
        inc     word [line_length]
        inc     word [line_cursor]
.done:  ret
.full:  mov     ax, error_tune
        jmp     sound_play

input_backspace:
        cmp     word [line_cursor], 0
        je      input_delete.done
        dec     word [line_cursor]
        ; falls through
input_delete:
        mov     di, [line_cursor]
        cmp     di, [line_length]
        jae     .done
        add     di, line
        lea     si, [di+1]
        copy_text
        dec     word [line_length]
.done:  ret

input_left:
        cmp     word [line_cursor], 0
        je      .done
        dec     word [line_cursor]
.done:  ret

input_right:
        mov     ax, [line_length]
        cmp     [line_cursor], ax
        adc     word [line_cursor], 0
        ret

input_home:
        mov     word [line_cursor], 0
        ret

input_interrupt:
        mov     si, no_text
        mov     al, CTRL_C
        call    relay_send_keys
        call    secrecy_interrupt
        ; falls through
input_clear:
        mov     byte [history_back], 0
        mov     si, no_text
        ; falls through

; Replaces the line with the text at SI.
input_set:
        mov     di, line
        copy_text
        sub     di, line
        mov     [line_length], di
        ; falls through
input_end:
        mov     ax, [line_length]
        mov     [line_cursor], ax
        ret

input_leave:
        mov     byte [leaving], 1
        ret

input_older:
        mov     al, [history_count]
        cmp     [history_back], al
        jae     input_newer.done
        inc     byte [history_back]
        jmp     input_recall

input_newer:
        cmp     byte [history_back], 1
        je      input_clear
        ja      .step
.done:  ret
.step:  dec     byte [history_back]
        ; falls through
input_recall:
        mov     al, [history_back]
        call    history_entry
        jmp     input_set

; Forgets the history and the line, unless that was typed ahead and so is the next user's.
input_wipe:
        zero    history, HISTORY * TEXT_SIZE
        mov     [history_count], al
        mov     byte [line_dirty], 1
        cmp     [history_back], al
        jne     .clear
        call    secrecy_is_ahead
        jz      .clear
        ret
.clear: zero    line, TEXT_SIZE
        jmp     input_clear

; SI = the line that was sent AL lines ago.
history_entry:
        mov     ah, [history_next]
        sub     ah, al
        and     ax, (HISTORY - 1) << 8          ; times TEXT_SIZE
        add     ax, history
        mov     si, ax
        ret

; Keeps the line, unless it is empty or the same as the last.
history_add:
        mov     cx, [line_length]
        jcxz    .done
        mov     al, 1
        call    history_entry
        mov     di, line
        inc     cx
        repe    cmpsb
        je      .done
        xor     al, al
        call    history_entry
        mov     di, si
        mov     si, line
        copy_text
        inc     byte [history_next]
        cmp     byte [history_count], HISTORY
        adc     byte [history_count], 0
.done:  ret

; Sets a key or sends the line. A line that can't be sent stays where it is.
input_enter:
        mov     si, too_long
        mov     cx, [line_length]
        cmp     cx, MAX_LINE
        ja      view_refuse
        mov     si, line
        cmp     byte [hidden_for], 0
        je      .plain
        call    input_send
        jmp     input_clear
.plain: call    fkeys_define
        jc      .send
        call    fkeys_save
        jnc     .taken
        mov     si, not_saved
        call    view_refuse
        jmp     .taken
.send:  call    input_send
        jnc     .taken
        ret
.taken: cmp     byte [hidden_for], 0
        jne     input_clear
        call    history_add
        jmp     input_clear

; Sends the text at SI as a command, or says why not and sets CF.
input_send:
        mov     al, CR
        call    relay_send_keys
        jc      .down
        push    si
        call    view_show_command
        pop     si
        call    secrecy_enter
        clc
        ret
.down:  mov     si, not_sent
        call    view_refuse
        stc
        ret

; Key AL sends its text and leaves the line alone, or, if the text ends in three dots, starts
; a line with it.
input_function_key:
        call    fkeys_text
        mov     di, si
        mov     cx, TEXT_SIZE
        xor     al, al
        repne   scasb
        sub     di, 4                   ; three before the zero
        cmp     byte [si], 0
        je      .unset
        cmp     di, si
        jb      input_send
        cmp     word [di], '..'
        jne     input_send
        cmp     byte [di+2], '.'
        jne     input_send
        call    input_set
        call    input_backspace
        call    input_backspace
        jmp     input_backspace
.unset: mov     si, key_unset
        jmp     view_refuse
