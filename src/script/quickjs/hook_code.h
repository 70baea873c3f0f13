// Part of quickjs.c: tells the debugger what bytecode does, and what it names. See hook.h.

void JS_SetOutliner(JSRuntime* rt, JSOutliner* outliner) { rt->outliner = outliner; }

static JSFlow js_flow_of(int op) {
  switch (op) {
    case OP_goto: return JS_FLOW_JUMP;
    case OP_if_true: return JS_FLOW_IF_TRUE;
    case OP_if_false: return JS_FLOW_IF_FALSE;
    case OP_gosub: return JS_FLOW_SUBROUTINE;
    case OP_return:
    case OP_return_undef:
    case OP_return_async:
    case OP_throw:
    case OP_throw_error:
    case OP_ret: return JS_FLOW_END;
    default: return JS_FLOW_ON;
  }
}

JSInstruction JS_DraftInstruction(const JSDraft* draft, uint32_t at) {
  if (at >= draft->byte_code.size) return (JSInstruction){0};
  const uint8_t* pc = draft->byte_code.buf + at;
  JSInstruction instruction = {opcode_info[*pc].size, js_flow_of(*pc)};
  if (*pc == OP_label) instruction.flow = JS_FLOW_LABEL;
  if (*pc == OP_line_num) instruction.flow = JS_FLOW_LINE;
  if (*pc == OP_nop) instruction.flow = JS_FLOW_ERASED;
  if (opcode_info[*pc].fmt == OP_FMT_label && *pc != OP_label)
    instruction.target = draft->label_slots[get_u32(pc + 1)].pos2;
  return instruction;
}

int JS_DraftScope(const JSDraft* draft, int scope) {
  const int first = draft->scopes[scope].first;
  return first < 0 ? -1 : draft->arg_count + first;
}

JS_BOOL JS_DraftHasThis(const JSDraft* draft) { return draft->has_this_binding && !draft->is_eval; }

JS_BOOL JS_DraftIsConstructor(const JSDraft* draft) {
  return draft->func_type == JS_PARSE_FUNC_CLASS_CONSTRUCTOR ||
         draft->func_type == JS_PARSE_FUNC_DERIVED_CLASS_CONSTRUCTOR;
}

static int js_opcode_at(const JSFunctionBytecode* b, uint32_t at) {
  const int op = b->byte_code_buf[at];
  return op < OP_COUNT ? op : b->steps[at].first;
}

/// Which of its closure's variables an instruction writes, or -1.
static int js_written_capture(int op, const uint8_t* pc) {
  if (op >= OP_put_var_ref0 && op <= OP_put_var_ref3) return op - OP_put_var_ref0;
  if (op >= OP_set_var_ref0 && op <= OP_set_var_ref3) return op - OP_set_var_ref0;
  if (op == OP_make_var_ref_ref) return get_u16(pc + 5);
  const BOOL writes = op == OP_put_var_ref || op == OP_set_var_ref || op == OP_put_var_ref_check ||
                      op == OP_put_var_ref_check_init;
  return writes ? get_u16(pc + 1) : -1;
}

static JSEffect js_effect_of(int op) {
  switch (op) {
    case OP_put_loc:
    case OP_set_loc:
    case OP_put_arg:
    case OP_set_arg:
    case OP_set_loc_uninitialized:
    case OP_put_loc_check:
    case OP_put_loc_check_init:
    case OP_dec_loc:
    case OP_inc_loc:
    case OP_add_loc:
    case OP_put_loc8:
    case OP_set_loc8:
    case OP_put_loc0 ... OP_set_loc3:
    case OP_put_arg0 ... OP_set_arg3: return JS_EFFECT_LOCAL;
    case OP_put_field:
    case OP_put_var:
    case OP_put_var_strict: return JS_EFFECT_FIELD;
    case OP_get_field2: return JS_EFFECT_METHOD;
    case OP_put_array_el:
    case OP_put_private_field:
    case OP_put_super_value:
    case OP_put_ref_value:
    case OP_delete: return JS_EFFECT_ELEMENT;
    case OP_call_constructor ... OP_apply:
    case OP_call0 ... OP_call3:
    case OP_eval:
    case OP_apply_eval:
    case OP_define_private_field:
    case OP_define_field ... OP_define_class_computed: return JS_EFFECT_OTHER;
    default: return JS_EFFECT_NONE;
  }
}

JSInstruction JS_CodeInstruction(const void* code, uint32_t at) {
  const JSFunctionBytecode* b = code;
  if (at >= b->byte_code_len) return (JSInstruction){0};
  const uint8_t* pc = b->byte_code_buf + at;
  const int op = js_opcode_at(b, at);
  const int captured = js_written_capture(op, pc);
  JSInstruction instruction = {js_opcode_size(op), js_flow_of(op), .effect = js_effect_of(op)};
  if (op == OP_if_true8) instruction.flow = JS_FLOW_IF_TRUE;
  if (op == OP_if_false8) instruction.flow = JS_FLOW_IF_FALSE;
  if (op == OP_goto8 || op == OP_goto16) instruction.flow = JS_FLOW_JUMP;
  if (instruction.effect == JS_EFFECT_FIELD || instruction.effect == JS_EFFECT_METHOD)
    instruction.name = get_u32(pc + 1);
  if (captured >= 0) {
    instruction.effect = JS_EFFECT_CAPTURED;
    instruction.name = b->closure_var[captured].var_name;
  }
  return instruction;
}

int JS_LineAt(JSContext* ctx, const void* code, uint32_t at, int* column) {
  return find_line_num(ctx, (JSFunctionBytecode*)code, at, column);
}

int JS_CountLocals(const void* code) {
  const JSFunctionBytecode* b = code;
  return b->arg_count + b->var_count;
}

JSLocal JS_GetLocal(const void* code, int index) {
  const JSFunctionBytecode* b = code;
  const JSVarDef* local = &b->vardefs[index];
  if (index < b->arg_count || local->scope_level == 0) return (JSLocal){local->var_name, FALSE, -1};
  return (JSLocal){local->var_name, TRUE,
                   local->scope_next < 0 ? -1 : b->arg_count + local->scope_next};
}

int JS_CountCaptured(const void* code) { return ((JSFunctionBytecode*)code)->closure_var_count; }

JSAtom JS_CapturedName(const void* code, int index) {
  return ((JSFunctionBytecode*)code)->closure_var[index].var_name;
}

JSValue* JS_CapturedSlot(JSValueConst function, int index) {
  return JS_VALUE_GET_OBJ(function)->u.func.var_refs[index]->pvalue;
}

void JS_SetCodeTag(const void* code, void* tag) { ((JSFunctionBytecode*)code)->tag = tag; }
