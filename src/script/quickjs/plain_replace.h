// Part of quickjs.c: replacements that need no array for each match.

/// TRUE if each '$' of 'rep' begins "$$", "$&" or the one-digit number of a group.
static BOOL js_is_plain_replacement(JSContext* ctx, JSValueConst rx, JSString* rep) {
  JSRegExp* re = js_get_regexp(ctx, rx, FALSE);
  int i, c;

  if (!re) return FALSE;
  JS_Charge(ctx, rep->len / 4);
  for (i = 0; i < rep->len; i++) {
    if (string_get(rep, i) != '$') continue;
    c = ++i < rep->len ? string_get(rep, i) : 0;
    if (c == '$' || c == '&') continue;
    if (c < '1' || c > '9' || c - '0' >= lre_get_capture_count(re->bytecode->u.str8) ||
        (i + 1 < rep->len && is_digit(string_get(rep, i + 1))))
      return FALSE;
  }
  return TRUE;
}

static int js_put_plain_replacement(StringBuffer* b, JSString* rep, JSString* str,
                                    uint8_t** capture) {
  int i, c, shift = str->is_wide_char;

  JS_Charge(b->ctx, 1 + rep->len / 2);
  for (i = 0; i < rep->len; i++) {
    uint8_t** group;
    c = string_get(rep, i);
    if (c != '$' || (c = string_get(rep, ++i)) == '$') {
      if (string_buffer_putc16(b, c)) return -1;
      continue;
    }
    group = capture + (c == '&' ? 0 : 2 * (c - '0'));
    if (group[0] && group[1] &&
        string_buffer_concat(b, str, (group[0] - str->u.str8) >> shift,
                             (group[1] - str->u.str8) >> shift))
      return -1;
  }
  return 0;
}
