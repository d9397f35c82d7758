; The command line. SI walks along it, and DI is the port that is being described.

COMMAND_LENGTH  equ 80h
COMMAND_TAIL    equ 81h
FORMAT_8N1      equ 03h
FORMAT_2_STOP   equ 04h
FORMAT_ODD      equ 08h
FORMAT_EVEN     equ 18h
DIVISOR_9600    equ 12

        section .bss
want_mono:      resb 1
want_quiet:     resb 1
want_fast:      resb 1

        section .text

; Fills in `up` and `down`, or ends the program with a message. Changes every register.
options_read:
        call    capitalise_command
        mov     di, up
        mov     al, '1'
        call    choose_port
        mov     word [up+port.divisor], DIVISOR_9600
        mov     si, COMMAND_TAIL
.word:  lodsb
        test    al, al
        jz      .end
        cmp     al, ' '
        jbe     .word
        dec     si
        call    read_word
        cmp     byte [si], ' '
        jbe     .word
        jmp     usage

.end:   mov     si, up
        call    require_port
        test    di, di
        jz      .named

        ; Unless told otherwise, a terminal on COM1 relays to COM2 if there is one.
        cmp     byte [up+port.number], '1'
        jne     .done
        mov     di, down
        mov     al, '2'
        call    choose_port
        mov     si, down
        call    uart_exists
        jz      .done
        mov     word [down+port.base], 0
.done:  ret

.named: mov     si, down
        mov     ax, [down+port.base]
        test    ax, ax
        jz      .done
        mov     dx, same_port
        cmp     ax, [up+port.base]
        je      fail
        jmp     require_port

capitalise_command:
        mov     bl, [COMMAND_LENGTH]
        xor     bh, bh
        mov     [COMMAND_TAIL+bx], bh
.next:  mov     al, [COMMAND_TAIL+bx]
        call    capitalise
        mov     [COMMAND_TAIL+bx], al
        dec     bx
        jns     .next
        ret

; Makes AL a capital, if it is a letter.
capitalise:
        cmp     al, 'a'
        jb      .done
        cmp     al, 'z'
        ja      .done
        sub     al, 'a' - 'A'
.done:  ret

; Reads a switch or a port. After the first port DI is `down`, and after the second it is 0.
read_word:
        lodsw
        mov     bx, want_mono
        cmp     ax, '/M'
        je      .switch
        mov     bx, want_quiet
        cmp     ax, '/Q'
        je      .switch
        mov     bx, want_fast
        cmp     ax, '/F'
        je      .switch
        cmp     ax, '/L'
        je      lamps_read_option
        test    di, di
        jz      usage
        cmp     ax, 'NO'
        je      .none
        cmp     ax, 'CO'
        jne     usage
        lodsb
        cmp     al, 'M'
        jne     usage
        call    read_port
        cmp     di, up
        mov     di, down
        je      .done
.last:  xor     di, di
.done:  ret
.none:  lodsw
        cmp     ax, 'NE'
        jne     usage
        cmp     di, down
        je      .last
        jmp     usage
.switch:
        mov     byte [bx], 1
        ret

; Reads n[:][,baud[,format[,irq]]].
read_port:
        lodsb
        cmp     al, '1'
        jb      usage
        cmp     al, '4'
        ja      usage
        call    choose_port
        cmp     byte [si], ':'
        jne     .fields
        inc     si
.fields:
        call    .comma
        jne     .done
        call    read_baud
        call    .comma
        jne     .done
        call    read_format
        call    .comma
        jne     .done
        lodsb
        sub     al, '0'
        mov     [di+port.irq], al
        sub     al, 2
        cmp     al, 7 - 2
        ja      usage
.done:  ret
.comma: cmp     byte [si], ','
        jne     .done
        lodsb
        ret

; Makes the port COM<AL>, with the usual address and interrupt and the upstream port's speed.
choose_port:
        mov     [di+port.number], al
        sub     al, '1'
        cbw
        mov     bx, ax
        mov     al, [usual_irqs+bx]
        mov     [di+port.irq], al
        shl     bx, 1
        mov     ax, [usual_bases+bx]
        mov     [di+port.base], ax
        mov     ax, [up+port.divisor]
        mov     [di+port.divisor], ax
        mov     byte [di+port.format], FORMAT_8N1
        ret

; Looks the speed up by its digits, since 115200 does not fit a register.
read_baud:
        mov     bx, speeds
.entry: mov     dx, [bx]
        test    dx, dx
        jz      usage
        inc     bx
        inc     bx
        push    si
.digit: mov     ah, [bx]
        inc     bx
        test    ah, ah
        jz      .found
        lodsb
        cmp     al, ah
        je      .digit
        pop     si
.skip:  inc     bx
        cmp     byte [bx-1], 0
        jne     .skip
        jmp     .entry
.found: pop     ax
        mov     [di+port.divisor], dx
        ret

; Reads a format such as 8N1 or 7E2.
read_format:
        lodsb
        sub     al, '7'
        cmp     al, 1
        ja      usage
        add     al, 2                   ; the register counts data bits from 5
        mov     ah, al
        lodsb
        cmp     al, 'N'
        je      .stop
        or      ah, FORMAT_ODD
        cmp     al, 'O'
        je      .stop
        or      ah, FORMAT_EVEN
        cmp     al, 'E'
        jne     usage
.stop:  lodsb
        cmp     al, '1'
        je      .done
        or      ah, FORMAT_2_STOP
        cmp     al, '2'
        jne     usage
.done:  mov     [di+port.format], ah
        ret

; Ends the program unless the port at SI exists.
require_port:
        call    uart_exists
        jnz     .missing
        ret
.missing:
        mov     al, [si+port.number]
        mov     [no_port.number], al
        mov     dx, no_port
        jmp     fail

usage:  mov     dx, usage_text
        jmp     fail

        section .data
usual_bases:    dw 3F8h, 2F8h, 3E8h, 2E8h
usual_irqs:     db 4, 3, 4, 3

%macro speed 1-*
  %rep %0
        dw      115200 / %1
        db      %str(%1), 0
    %rotate 1
  %endrep
%endmacro
speeds: speed   110, 300, 600, 1200, 2400, 4800, 9600, 19200, 38400, 57600, 115200
        dw      0

no_port: db     "This PC has no COM"
.number: db     "?. Name another port: CREWTERM /? says how.", CR, LF, "$"
same_port: db   "The two ports must differ. For no relaying, name the second NONE.", CR, LF, "$"
usage_text:
        db      "CREWTERM: a Bridge Crew terminal and daisy-chain relay.", CR, LF, LF
        db      "CREWTERM [up [down]] [/M] [/Q] [/F] [/Ln]", CR, LF, LF
        db      "  up    the port towards the host; COM1 unless given", CR, LF
        db      "  down  the port to the next terminal, or NONE; COM2 if up is COM1", CR, LF
        db      "  /M    no colours", CR, LF
        db      "  /Q    no sound", CR, LF
        db      "  /F    full speed, on a CGA that shows no snow", CR, LF
        db      "  /Ln   a light box on LPTn; /L is LPT1", CR, LF, LF
        db      "A port is COMn[,baud[,format[,irq]]], such as COM3,19200,8N1,5.", CR, LF
        db      "n is 1 to 4, baud 110 to 115200 (9600 unless given), irq 2 to 7.", CR, LF, "$"
