; Interrupt-driven 8250, 16450 and 16550 serial ports. The port is in SI.
; The modem lines are raised and otherwise ignored, so three wires are enough.
; Whatever is damaged or lost on its way in is queued as DAMAGED.

QUEUE_SIZE      equ 2048

struc port
.base:          resw 1          ; its I/O address, or 0 if it is not in use
.number:        resb 1          ; '1' to '4'
.irq:           resb 1
.open:          resb 1
.divisor:       resw 1
.format:        resb 1          ; for the line control register
.errors:        resb 1          ; line status bits, kept for the next byte to be read
.old_vector:    resd 1
.old_masked:    resb 1          ; its bit of the interrupt controller's mask
.old_divisor:   resw 1
.old_format:    resb 1
.old_enable:    resb 1
.old_modem:     resb 1
.old_fifo:      resb 1
.rx:            resb ring_size + QUEUE_SIZE
.tx:            resb ring_size + QUEUE_SIZE
endstruc

; Registers, from the base.
DATA            equ 0           ; the divisor's low byte, under DIVISOR_LATCH
ENABLE          equ 1           ; and its high byte
CAUSE           equ 2           ; when read
FIFO            equ 2           ; when written
FORMAT          equ 3
MODEM           equ 4
LINE            equ 5

ENABLE_RX_TX    equ 03h
CAUSE_FIFO      equ 0C0h        ; both bits: a FIFO that works, which the first 16550's did not
FIFO_ON         equ 07h         ; emptied, and interrupting at the first byte
DIVISOR_LATCH   equ 80h
MODEM_ON        equ 0Bh         ; DTR, RTS, and OUT2, which connects the interrupt
LINE_RECEIVED   equ 01h
LINE_OVERRUN    equ 02h
LINE_BAD_BYTE   equ 1Ch         ; a parity error, a framing error or a BREAK
LINE_ROOM       equ 20h
LINE_IDLE       equ 40h

PIC_COMMAND     equ 20h
PIC_MASK        equ 21h
END_OF_INTERRUPT equ 20h
FIRST_IRQ_VECTOR equ 8

; Reads a register into AL, or writes AL to it. Both change DX.
%macro uart_in 1
        mov     dx, [si+port.base]
        add     dx, %1
        in      al, dx
%endmacro

%macro uart_out 1-2
  %if %0 = 2
        mov     al, %2
  %endif
        mov     dx, [si+port.base]
        add     dx, %1
        out     dx, al
%endmacro

; Reads the line status into AL. That clears the chip's error bits, so they are kept.
; Interrupts must be off. Changes DX.
%macro uart_status 0
        uart_in LINE
        or      [si+port.errors], al
%endmacro

        section .bss
up:     resb    port_size       ; towards the host
down:   resb    port_size
uart_woke: resb 1               ; set by every interrupt

        section .text

; Sets ZF if there is a UART at the port's address. Old BIOSes list only two, so ask the chip.
uart_exists:
        save    bx, dx
        uart_in FORMAT
        mov     bl, al
        uart_out FORMAT, 1Bh
        uart_in CAUSE           ; an empty bus may remember the last byte on it
        uart_in FORMAT
        mov     bh, al
        uart_out FORMAT, bl
        cmp     bh, 1Bh
        restore bx, dx
        ret

uart_open_all:
        mov     si, up
        call    uart_open
        mov     si, down
        jmp     uart_open

; The order is reversed, because two ports on one interrupt have hooked it in turn.
uart_close_all:
        mov     si, down
        call    uart_close
        mov     si, up
        jmp     uart_close

uart_open:
        save    bx, cx, dx
        lea     bx, [si+port.rx]
        mov     ax, QUEUE_SIZE
        call    ring_init
        lea     bx, [si+port.tx]
        mov     ax, QUEUE_SIZE
        call    ring_init
        cmp     word [si+port.base], 0
        je      .done
        call    uart_remember
        mov     ax, cs
        mov     dx, uart_interrupt
        call    uart_set_vector

        cli
        mov     bx, [si+port.divisor]
        mov     cl, [si+port.format]
        call    uart_set_line
        uart_out FIFO, FIFO_ON
        uart_in CAUSE
        cmp     al, CAUSE_FIFO
        jae     .enable
        uart_out FIFO, 0
.enable:
        uart_in DATA                    ; forget any byte or error from before we started
        uart_in LINE
        uart_out MODEM, MODEM_ON
        uart_out ENABLE, ENABLE_RX_TX
        call    uart_irq_bit
        in      al, PIC_MASK
        mov     [si+port.old_masked], al
        and     [si+port.old_masked], ah
        not     ah
        and     al, ah
        out     PIC_MASK, al
        mov     byte [si+port.open], 1
        sti
.done:  restore bx, cx, dx
        ret

uart_close:
        save    bx, cx, dx
        cmp     word [si+port.base], 0
        je      .done
        cli
        mov     byte [si+port.open], 0
        in      al, PIC_MASK
        or      al, [si+port.old_masked]
        out     PIC_MASK, al
        uart_out ENABLE, 0
        uart_out FIFO, [si+port.old_fifo]
        mov     bx, [si+port.old_divisor]
        mov     cl, [si+port.old_format]
        call    uart_set_line
        uart_out MODEM, [si+port.old_modem]
        mov     dx, [si+port.old_vector]
        mov     ax, [si+port.old_vector+2]
        call    uart_set_vector
        uart_out ENABLE, [si+port.old_enable]
        sti
.done:  restore bx, cx, dx
        ret

; Notes how the port was found, and leaves it quiet. Changes BX and DX.
uart_remember:
        cli
        uart_in FORMAT
        mov     [si+port.old_format], al
        or      al, DIVISOR_LATCH
        uart_out FORMAT
        uart_in DATA
        mov     [si+port.old_divisor], al
        uart_in ENABLE
        mov     [si+port.old_divisor+1], al
        uart_out FORMAT, [si+port.format]
        uart_in ENABLE
        mov     [si+port.old_enable], al
        uart_out ENABLE, 0
        uart_in MODEM
        mov     [si+port.old_modem], al
        uart_in CAUSE
        rol     al, 1
        and     al, 1
        mov     [si+port.old_fifo], al
        sti

        push    es
        mov     al, [si+port.irq]
        add     al, FIRST_IRQ_VECTOR
        mov     ah, 35h
        int     21h
        mov     [si+port.old_vector], bx
        mov     [si+port.old_vector+2], es
        pop     es
        ret

; Points the port's interrupt at AX:DX.
uart_set_vector:
        push    ds
        push    ax
        mov     al, [si+port.irq]
        add     al, FIRST_IRQ_VECTOR
        mov     ah, 25h
        pop     ds
        int     21h
        pop     ds
        ret

; Sets the divisor to BX and the format to CL. Changes DX.
uart_set_line:
        uart_out FORMAT, DIVISOR_LATCH
        uart_out DATA, bl
        uart_out ENABLE, bh
        uart_out FORMAT, cl
        ret

; AH = the port's bit in the interrupt controller. Changes CL.
uart_irq_bit:
        mov     cl, [si+port.irq]
        mov     ah, 1
        shl     ah, cl
        ret

; Sets ZF if every byte has left the port.
uart_is_idle:
        save    bx, dx
        lea     bx, [si+port.tx]
        call    ring_count
        jnz     .done
        cli
        uart_status
        sti
        not     al
        test    al, LINE_IDLE
.done:  restore bx, dx
        ret

; Starts idle transmitters. It also makes up for the interrupts that an 8250 is known to lose.
uart_kick:
        cli
        call    uart_serve_all
        sti
        ret

uart_interrupt:
        save    ax, ds
        mov     ax, cs
        mov     ds, ax
        call    uart_serve_all
        mov     al, END_OF_INTERRUPT
        out     PIC_COMMAND, al
        restore ax, ds
        iret

; Serves both ports until neither wants more. The interrupt is raised by an edge, so on a
; shared line there would otherwise never be another.
uart_serve_all:
        save    bx, cx, dx, si
.again: xor     cl, cl
        mov     si, up
        call    uart_serve
        mov     si, down
        call    uart_serve
        or      [uart_woke], cl
        test    cl, cl
        jnz     .again
        restore bx, cx, dx, si
        ret

; Moves a byte each way if it can, and sets CL if there was anything to do. Changes BX, CH and DX.
uart_serve:
        cmp     byte [si+port.open], 0
        je      .done
        uart_in CAUSE                   ; reading it clears the transmitter's interrupt
        uart_status
        mov     ch, al
        test    ch, LINE_RECEIVED
        jz      .send
        call    uart_receive
        mov     cl, 1
.send:  test    ch, LINE_ROOM
        jz      .done
        mov     bx, [si+port.tx+ring.taken]     ; ring_take, without the cost of its calls
        cmp     bx, [si+port.tx+ring.put]
        je      .done
        and     bx, QUEUE_SIZE - 1
        uart_out DATA, [si+port.tx+ring.data+bx]
        inc     word [si+port.tx+ring.taken]
        mov     cl, 1
.done:  ret

; Queues the byte that is waiting, or DAMAGED in its place. Changes BX and DX.
;
; An overrun loses bytes before the waiting one on an 8250, but after the last in the FIFO on a
; 16550. So every byte counts as damaged until the chip is empty, which covers both places.
uart_receive:
        uart_in DATA
        mov     ah, al
        uart_in LINE                    ; an overrun may have come just before the byte was read
        mov     dl, al
        and     dl, LINE_OVERRUN
        or      dl, [si+port.errors]    ; DL = this byte's errors
        and     al, LINE_BAD_BYTE | LINE_RECEIVED
        mov     [si+port.errors], al    ; these belong to the next byte
        test    dl, LINE_BAD_BYTE | LINE_OVERRUN
        jz      .queue
        mov     ah, DAMAGED
        test    al, LINE_RECEIVED
        jz      .queue
        and     dl, LINE_OVERRUN
        or      [si+port.errors], dl

.queue: mov     bx, [si+port.rx+ring.put]       ; ring_put, but the last place marks a loss
        mov     dx, bx
        sub     dx, [si+port.rx+ring.taken]
        cmp     dx, QUEUE_SIZE - 1
        jb      .put
        ja      .done
        mov     ah, DAMAGED
.put:   and     bx, QUEUE_SIZE - 1
        mov     [si+port.rx+ring.data+bx], ah
        inc     word [si+port.rx+ring.put]
.done:  ret
