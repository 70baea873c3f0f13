// Part of quickjs.c: keeps the host's members and the wording of its errors out of a match.

void JS_HideMembers(JSValueConst obj) { JS_VALUE_GET_OBJ(obj)->unlisted = 1; }

void JS_SetErrorNote(JSContext* ctx, JSValueConst error, const char* bytes, size_t size) {
  JS_SetOpaque(error, memcpy(js_malloc(ctx, size), bytes, size));
}

const char* JS_GetErrorNote(JSValueConst val) { return JS_GetOpaque(val, JS_CLASS_ERROR); }

void JS_SetClosedObserver(JSRuntime* rt, JSClosedObserver* fn) { rt->closed_observer = fn; }

static int js_throw_not_extensible(JSContext* ctx, int flags, JSObject* p, JSAtom prop) {
  char buf[ATOM_GET_STR_BUF_SIZE];
  int ret = JS_ThrowTypeErrorOrFalse(ctx, flags, "object is not extensible");
  if (ret < 0 && ctx->rt->closed_observer)
    ctx->rt->closed_observer(ctx, ctx->rt->current_exception, JS_MKPTR(JS_TAG_OBJECT, p),
                             JS_AtomGetStr(ctx, buf, sizeof(buf), prop));
  return ret;
}

static void js_error_finalizer(JSRuntime* rt, JSValue val) {
  js_free_rt(rt, JS_VALUE_GET_OBJ(val)->u.opaque);
}
