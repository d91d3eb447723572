export const prints = /monitor:semantic_loop/;
