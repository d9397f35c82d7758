; What the officer sees: reports, messages, the input line and the function keys.
; Its routines change every register.

REPORT_ROWS     equ 17
MESSAGE_BAR_ROW equ 1 + REPORT_ROWS
MESSAGE_ROWS    equ 4
INPUT_ROW       equ MESSAGE_BAR_ROW + 1 + MESSAGE_ROWS
FKEY_ROW        equ INPUT_ROW + 1
MAX_PROMPT      equ 40
WIDEST_FKEY     equ 13
INCOMING_SIZE   equ 1 + MAX_DATA + 2 ; a tag, the longest text (a `D` frame's), and a zero word
LINES_AT_ONCE   equ 40          ; taken before the keyboard and the screen get a turn

define_pane reports, 1, REPORT_ROWS, REPLY, 200
define_pane messages, MESSAGE_BAR_ROW + 1, MESSAGE_ROWS, NOTICE, 60

        section .bss
incoming:       resb INCOMING_SIZE ; the host's line so far, tag first
incoming_length: resw 1
in_padding:     resb 1          ; whether no line has had any text since the last wipe
lines_to_take:  resb 1
prompt:         resb MAX_PROMPT + 1
command:        resb MAX_PROMPT + TEXT_SIZE
bars_show:      resw 1          ; the state that the bars were painted for

        section .data
reports_title:  db " Reports", 0
messages_title: db " Messages", 0
reports_hint:   db "PgUp scrolls", 0
calling_hint:   db "Check the cable and the speed", 0
reports_back:   db "PgDn for the latest", 0
messages_hint:  db "Ctrl-PgUp scrolls", 0
messages_back:  db "Ctrl-PgDn for the latest", 0
general_hint:   db "F4=text sets a key    Alt-X exits", 0
com:            db " COM", 0
up_states:      dw .calling, .denied, .open
.calling:       db ": no host", 0
.denied:        db ": no seat", 0
.open:          db ": on line", 0
down_states:    dw 0, .terminal, .relay
.terminal:      db ": plain text", 0
.relay:         db ": relay", 0
first_prompt:   db "> ", 0
keys_kept:      db "* The last user's keys are unset, but CREWTERM.KEY could not be written.", 0
lost_line:      db "* The link dropped. Your last command may not have reached the host.", 0

        section .text

view_open:
        mov     word [bars_show], -1
        mov     si, first_prompt
        ; falls through

; Makes the text at SI the prompt.
view_set_prompt:
        mov     di, prompt
        mov     cx, MAX_PROMPT
        rep     movsb
        mov     byte [line_dirty], 1
        ret

; Sorts the host's text into the areas.
view_take_text:
        mov     byte [lines_to_take], LINES_AT_ONCE
.check: cmp     byte [own+session.restarted], 0
        je      .ready
        call    view_new_session
.ready: mov     bp, own
.next:  call    unpack_next
        jc      .done
        mov     bx, [incoming_length]
        cmp     al, LF
        je      .line
        unless_printable .next
        cmp     bx, INCOMING_SIZE - 2
        jae     .next
        mov     [incoming+bx], al
        inc     word [incoming_length]
        jmp     .next
.line:  mov     word [incoming+bx], 0
        mov     word [incoming_length], 0
        call    view_take_line
        call    serve_chain     ; a few packed bytes can be many lines
        dec     byte [lines_to_take]
        jnz     .check
        mov     byte [uart_woke], 1 ; so that we do not doze
.done:  ret

view_new_session:
        mov     byte [own+session.restarted], 0
        mov     word [incoming_length], 0
        call    secrecy_interrupt
        call    lamps_off
        call    panel_close
        xor     al, al
        xchg    al, [own+session.lost_keys]
        test    al, al
        jz      view_take_text.done
        mov     si, lost_line
        ; falls through

view_alert:
        mov     ax, alert_tune
        call    sound_play
        mov     al, ALERT
        mov     bx, messages
        jmp     pane_add

view_take_line:
        mov     si, incoming
        lodsb
        mov     ah, al
        cmp     ah, 'W'
        je      view_wipe
        cmp     ah, 'L'
        je      lamps_take
        cmp     ah, 'V'
        je      panel_resize
        cmp     ah, 'I'
        je      panel_take
        cmp     byte [si], 0
        jne     .text
        cmp     byte [in_padding], 0
        je      .text
        ret
.text:  mov     byte [in_padding], 0
        cmp     ah, 'P'
        je      view_open_prompt
        cmp     ah, 'S'
        je      view_secret_prompt
        cmp     ah, 'A'
        je      view_alert
        mov     bx, messages
        mov     al, NOTICE
        cmp     ah, 'N'
        je      pane_add
        mov     bx, reports
        mov     al, REFUSAL
        cmp     ah, 'F'
        je      pane_add
        mov     al, REPLY
        jmp     pane_add

; Keeps nothing of the last user.
view_wipe:
        mov     byte [in_padding], 1
        call    lamps_off
        call    panel_close
        mov     bx, reports
        call    pane_wipe
        mov     bx, messages
        call    pane_wipe
        call    input_wipe
        call    fkeys_forget_typed
        mov     si, keys_kept
        jc      view_alert
        ret

; Half a secret must not appear when the prompt changes.
view_open_prompt:
        call    view_set_prompt
        xor     al, al
        call    secrecy_prompt
        jc      input_clear
        ret

view_secret_prompt:
        call    view_set_prompt
        mov     al, 1
        jmp     secrecy_prompt

; Shows the command at SI, which has just been sent.
view_show_command:
        cmp     byte [hidden_for], 0
        je      .show
        mov     si, no_text
.show:  push    si
        mov     di, command
        mov     si, prompt
        copy_text
        pop     si
        push    di
        copy_text
        pop     si
        call    secrecy_cut_password
        mov     si, command
        mov     al, TYPED
        jmp     view_report

; Shows a refusal of our own, at SI.
view_refuse:
        mov     ax, error_tune
        call    sound_play
        mov     al, REFUSAL
        ; falls through

; Adds the text at SI to the reports in style AL, and scrolls to it.
view_report:
        mov     bx, reports
        mov     word [bx+pane.back], 0
        jmp     pane_add

view_reports_up:
        mov     bx, reports
        jmp     pane_page_up
view_reports_down:
        mov     bx, reports
        jmp     pane_page_down
view_messages_up:
        mov     bx, messages
        jmp     pane_page_up
view_messages_down:
        mov     bx, messages
        jmp     pane_page_down

; Paints whatever has changed.
view_paint:
        mov     es, [video_segment]
        call    paint_bars
        mov     bx, reports
        call    pane_paint
        mov     bx, messages
        call    pane_paint
        call    paint_input
        call    paint_fkeys
        push    ds
        pop     es
        ret

; Paints a text, then blanks up to a row and column.
%macro field 3
        mov     si, %1
        mov     dx, cell(%2, %3)
        call    screen_field
%endmacro

; DX = the address of a column of the reports' bar, which lies under any panel.
%macro status_column 1
        mov     dx, [panel_end]
        add     dx, cell(0, %1)
%endmacro

%macro status_field 2
        mov     si, %1
        status_column %2
        call    screen_field
%endmacro

paint_bars:
        mov     al, [own+session.status]
        mov     ah, [downstream]
        cmp     word [reports+pane.back], 1
        rcl     al, 1
        cmp     word [messages+pane.back], 1
        rcl     ah, 1
        cmp     ax, [bars_show]
        jne     .paint
        ret
.paint: mov     [bars_show], ax
        mov     al, BAR
        call    screen_style

        mov     di, cell(MESSAGE_BAR_ROW, 0)
        field   messages_title, MESSAGE_BAR_ROW, 12
        mov     bx, messages_hint
        cmp     word [messages+pane.back], 0
        je      .messages
        mov     bx, messages_back
.messages:
        field   bx, MESSAGE_BAR_ROW, 46
        field   general_hint, MESSAGE_BAR_ROW, COLUMNS

        mov     di, [panel_end]
        status_field reports_title, 12
        mov     bx, calling_hint
        cmp     byte [own+session.status], CALLING
        je      .reports
        mov     bx, reports_hint
        cmp     word [reports+pane.back], 0
        je      .reports
        mov     bx, reports_back
.reports:
        status_field bx, 45
        ; falls through

paint_ports:
        push    ax
        mov     bl, [own+session.status]
        cmp     bl, OPEN
        je      .up
        mov     al, ALARM
        call    screen_style
.up:    mov     cl, [up+port.number]
        mov     bp, up_states
        status_column 60
        call    paint_port
        pop     ax
        mov     bl, [downstream]
        mov     cl, [down+port.number]
        mov     bp, down_states
        status_column COLUMNS
        mov     si, no_text
        cmp     bl, NOTHING
        je      screen_field
        ; falls through

; Paints COM<CL> and entry BL of the table at BP, up to DX.
paint_port:
        mov     si, com
        call    screen_text
        mov     al, cl
        call    screen_put
        xor     bh, bh
        shl     bx, 1
        add     bx, bp
        mov     si, [bx]
        jmp     screen_field

; A long line slides left, to keep the cursor on the screen.
paint_input:
        cmp     byte [line_dirty], 0
        je      .done
        mov     byte [line_dirty], 0
        mov     al, INPUT
        call    screen_style
        mov     di, cell(INPUT_ROW, 0)
        mov     dx, cell(INPUT_ROW, COLUMNS)
        mov     si, prompt
        call    screen_text
        mov     bx, di
        sub     bx, cell(INPUT_ROW, 0)
        shr     bx, 1
        mov     si, no_text
        cmp     byte [hidden_for], 0
        jne     .paint
        add     bx, [line_cursor]       ; the cursor's column
        mov     si, line
        cmp     bx, COLUMNS - 1
        jbe     .paint
        lea     si, [si+bx-(COLUMNS-1)]
        mov     bx, COLUMNS - 1
.paint: call    screen_field
        mov     dl, bl
        mov     dh, INPUT_ROW
        call    screen_move_cursor
.done:  ret

; The keys that are set share the row.
paint_fkeys:
        cmp     byte [fkeys_dirty], 0
        je      .done
        mov     byte [fkeys_dirty], 0
        call    fkeys_count
        mov     bp, cell(0, WIDEST_FKEY)
        cmp     cl, COLUMNS / WIDEST_FKEY
        jbe     .start
        mov     ax, COLUMNS
        div     cl
        cbw
        shl     ax, 1
        mov     bp, ax
.start: mov     di, cell(FKEY_ROW, 0)
        xor     cl, cl
.key:   mov     al, cl
        call    fkeys_text
        cmp     byte [si], 0
        je      .next
        call    paint_fkey
.next:  inc     cl
        cmp     cl, FKEYS
        jb      .key
        mov     al, LABEL
        call    screen_style
        field   no_text, FKEY_ROW, COLUMNS
.done:  ret

; Paints key CL and its text at SI, in BP bytes of the screen.
paint_fkey:
        lea     dx, [di+bp-cell(0, 1)]
        mov     al, LABEL
        call    screen_style
        push    ax
        mov     al, 'F'
        call    screen_put
        mov     al, '1'
        cmp     cl, 9
        jb      .digit
        call    screen_put
        mov     al, '0' - 9
.digit: add     al, cl
        call    screen_put
        mov     al, BAR
        call    screen_style
        cmp     bp, cell(0, WIDEST_FKEY)
        jb      .text
        mov     al, ' '
        call    screen_put
.text:  call    screen_field
        pop     ax
        mov     al, ' '
        call    screen_put
        ret
