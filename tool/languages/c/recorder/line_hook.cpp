// fuzz2048_line is called between any two instructions, so it keeps every register and flag that
// unoptimized code may be using. It hands its caller's place and frame to fuzz2048_reach.

asm(R"(
    .pushsection .text
    .globl fuzz2048_line
    .type fuzz2048_line, @function
fuzz2048_line:
    push %rbp
    mov %rsp, %rbp
    pushfq
    .irp saved, rax, rcx, rdx, rsi, rdi, r8, r9, r10, r11
    push %\saved
    .endr
    and $-16, %rsp
    sub $128, %rsp
    .irp n, 0, 1, 2, 3, 4, 5, 6, 7
    movaps %xmm\n, 16*\n(%rsp)
    .endr
    mov 8(%rbp), %rdi
    mov (%rbp), %rsi
    call fuzz2048_reach
    .irp n, 0, 1, 2, 3, 4, 5, 6, 7
    movaps 16*\n(%rsp), %xmm\n
    .endr
    lea -80(%rbp), %rsp
    .irp saved, r11, r10, r9, r8, rdi, rsi, rdx, rcx, rax
    pop %\saved
    .endr
    popfq
    pop %rbp
    ret
    .popsection
)");
