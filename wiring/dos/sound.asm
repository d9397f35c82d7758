; The PC speaker. A tune is a list of pitches, one a tick, so playing it holds nothing up.

TIMER_2         equ 42h
TIMER_MODE      equ 43h
SQUARE_WAVE_2   equ 0B6h
SPEAKER         equ 61h
SPEAKER_ON      equ 03h

%macro tune 1-*
  %rep %0
        dw      1193182 / %1
    %rotate 1
  %endrep
        dw      0
%endmacro

        section .data
alert_tune:     tune 880, 880, 1320, 1320, 880, 880, 1320, 1320
error_tune:     tune 220, 220

        section .bss
next_note:      resw 1          ; 0 in silence

        section .text

; Starts the tune at AX.
sound_play:
        cmp     byte [want_quiet], 0
        jne     .done
        mov     [next_note], ax
.done:  ret

; Changes SI.
sound_tick:
        mov     si, [next_note]
        test    si, si
        jz      .done
        mov     al, SQUARE_WAVE_2
        out     TIMER_MODE, al
        lodsw
        test    ax, ax
        jz      sound_stop
        mov     [next_note], si
        out     TIMER_2, al
        mov     al, ah
        out     TIMER_2, al
        in      al, SPEAKER
        or      al, SPEAKER_ON
        out     SPEAKER, al
.done:  ret

sound_stop:
        mov     word [next_note], 0
        in      al, SPEAKER
        and     al, ~SPEAKER_ON & 0FFh
        out     SPEAKER, al
        ret
