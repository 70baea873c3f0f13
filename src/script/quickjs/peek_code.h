// Part of quickjs.c: reads functions, their places in the source and the stack. See peek.h.

#include "peek.h"

JSValue JS_PeekModule(JSContext* ctx) {
  if (list_empty(&ctx->loaded_modules)) return JS_UNDEFINED;
  return list_entry(ctx->loaded_modules.next, JSModuleDef, link)->func_obj;
}

const void* JS_PeekCode(JSValueConst function) {
  if (JS_VALUE_GET_TAG(function) == JS_TAG_FUNCTION_BYTECODE) return JS_VALUE_GET_PTR(function);
  if (!JS_IsObject(function)) return NULL;
  const JSObject* p = JS_VALUE_GET_OBJ(function);
  return js_class_has_bytecode(p->class_id) ? p->u.func.function_bytecode : NULL;
}

int JS_PeekMagic(JSValueConst function, JSCFunctionMagic* code) {
  const JSObject* p = JS_VALUE_GET_OBJ(function);
  if (p->class_id != JS_CLASS_C_FUNCTION || p->u.cfunc.c_function.generic_magic != code) return -1;
  return p->u.cfunc.magic;
}

JSValue JS_PeekFunctionName(JSValueConst function) {
  if (JS_VALUE_GET_OBJ(function)->class_id != JS_CLASS_C_FUNCTION) return JS_UNDEFINED;
  return JS_PeekOwn(function, JS_ATOM_name);
}

const char* JS_PeekName(JSContext* ctx, const void* code, char* buffer, int size) {
  const JSAtom name = ((const JSFunctionBytecode*)code)->func_name;
  return name == JS_ATOM_NULL ? "" : JS_AtomGetStr(ctx, buffer, size, name);
}

void JS_EachCode(const void* code, JSRunObserver* visit, void* opaque) {
  const JSFunctionBytecode* b = code;
  visit(opaque, b, b->byte_code_buf, b->byte_code_buf + b->byte_code_len);
  for (int i = 0; i < b->cpool_count; i++) {
    if (JS_VALUE_GET_TAG(b->cpool[i]) != JS_TAG_FUNCTION_BYTECODE) continue;
    JS_EachCode(JS_VALUE_GET_PTR(b->cpool[i]), visit, opaque);
  }
}

void JS_EachPlace(const void* code, const uint8_t* from, const uint8_t* to, JSPlaceVisitor* visit,
                  void* opaque) {
  const JSFunctionBytecode* b = code;
  if (!b->has_debug || !b->debug.pc2line_buf) return;
  const uint8_t* p = b->debug.pc2line_buf;
  const uint8_t* end = p + b->debug.pc2line_len;
  const uint8_t* pc = b->byte_code_buf;
  uint32_t line, column, step;
  int change;
  p += get_leb128(&line, p, end);
  p += get_leb128(&column, p, end);
  while (p < end) {
    const unsigned op = *p++;
    if (op == 0) {
      p += get_leb128(&step, p, end);
      p += get_sleb128(&change, p, end);
    } else {
      step = (op - PC2LINE_OP_FIRST) / PC2LINE_RANGE;
      change = (int)((op - PC2LINE_OP_FIRST) % PC2LINE_RANGE) + PC2LINE_BASE;
    }
    pc += step;
    line += change;
    p += get_sleb128(&change, p, end);
    column += change;
    if (!from || (pc >= from && pc < to)) visit(opaque, line + 1, column + 1);
  }
}

int JS_PeekStack(JSRuntime* rt, JSPeekedCall* calls, int max) {
  int count = 0;
  for (JSStackFrame* sf = rt->current_stack_frame; sf && count < max; sf = sf->prev_frame) {
    const void* code = JS_PeekCode(sf->cur_func);
    if (code) calls[count++] = (JSPeekedCall){code, sf->cur_pc};
  }
  return count;
}

int JS_PeekLine(JSContext* ctx, JSPeekedCall call, int* column) {
  JSFunctionBytecode* b = (JSFunctionBytecode*)call.code;
  return find_line_num(ctx, b, call.pc ? call.pc - b->byte_code_buf - 1 : -1, column);
}
