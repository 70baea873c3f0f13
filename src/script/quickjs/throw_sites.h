// Part of quickjs.c: tells the host where a value was thrown, without running script.

static BOOL js_same_bits(JSValueConst a, JSValueConst b) {
  if (JS_VALUE_GET_NORM_TAG(a) != JS_VALUE_GET_NORM_TAG(b)) return FALSE;
  if (JS_VALUE_HAS_REF_COUNT(a)) return JS_VALUE_GET_PTR(a) == JS_VALUE_GET_PTR(b);
  if (JS_TAG_IS_FLOAT64(JS_VALUE_GET_TAG(a)))
    return JS_VALUE_GET_FLOAT64(a) == JS_VALUE_GET_FLOAT64(b) ||
           (isnan(JS_VALUE_GET_FLOAT64(a)) && isnan(JS_VALUE_GET_FLOAT64(b)));
  return JS_VALUE_GET_INT(a) == JS_VALUE_GET_INT(b);
}

/// 'pc' stands for that of the innermost call, unless it is NULL.
static no_inline void js_note_throw(JSContext* ctx, JSValueConst val, const uint8_t* pc) {
  JSRuntime* rt = ctx->rt;
  JSThrowSite site = {0};
  JSStackFrame* sf;
  JSAtom file;
  int i = 0;

  if (JS_IsError(ctx, val) || list_empty(&ctx->loaded_modules)) return;
  file = list_entry(ctx->loaded_modules.next, JSModuleDef, link)->module_name;
  for (sf = rt->current_stack_frame; sf && site.count < countof(site.calls) && i++ < 16;
       sf = sf->prev_frame, pc = NULL) {
    JSObject* p = JS_VALUE_GET_OBJ(sf->cur_func);
    JSFunctionBytecode* b = p->u.func.function_bytecode;
    if (js_class_has_bytecode(p->class_id) && b->has_debug && b->debug.filename == file) {
      site.calls[site.count].function = b;
      site.calls[site.count++].pc = (pc ? pc : sf->cur_pc) - b->byte_code_buf - 1;
    }
  }
  if (site.count == 0) return; /* a job is handing it on */
  i = rt->thrown_count++ % countof(rt->thrown);
  rt->thrown[i].val = val;
  rt->thrown[i].site = site;
}

JSThrowSite JS_GetThrowSite(JSContext* ctx, JSValueConst val) {
  JSRuntime* rt = ctx->rt;
  for (uint32_t age = 1; age <= countof(rt->thrown) && !JS_IsError(ctx, val); age++) {
    int i = (rt->thrown_count - age) % countof(rt->thrown);
    if (js_same_bits(rt->thrown[i].val, val)) return rt->thrown[i].site;
  }
  return (JSThrowSite){0};
}

void JS_FormatThrowSite(JSContext* ctx, const JSThrowSite* site, char* buf, size_t size) {
  char name[ATOM_GET_STR_BUF_SIZE], file[ATOM_GET_STR_BUF_SIZE];
  size_t len = 0;

  buf[0] = '\0';
  for (int i = 0; i < site->count && len < size; i++) {
    JSFunctionBytecode* b = site->calls[i].function;
    BOOL named = b->func_name != JS_ATOM_NULL && b->func_name != JS_ATOM__eval_;
    int col, line = find_line_num(ctx, b, site->calls[i].pc, &col);
    len += snprintf(buf + len, size - len, "    at %.64s (%s:%d:%d)\n",
                    named ? JS_AtomGetStr(ctx, name, sizeof(name), b->func_name) : "<anonymous>",
                    JS_AtomGetStr(ctx, file, sizeof(file), b->debug.filename), line, col);
  }
}

JSValue JS_NewErrorWithStack(JSContext* ctx) {
  JSValue error = JS_NewError(ctx);
  if (!JS_IsException(error)) build_backtrace(ctx, error, NULL, 0, 0, 0);
  return error;
}
