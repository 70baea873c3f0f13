// Part of the interpreter's loop in quickjs.c: the steps that fusion.h makes. Each gives what its
// bytecode would, down to whether a number is stored as an integer, or else goes to `unfuse` before
// it has changed anything.

// clang-format off
#define OPERAND(from, index, otherwise)                \
  (likely((from) == FROM_LOCAL) ? var_buf[index]       \
   : (from) & FROM_STEP     ? (otherwise)              \
   : (from) & FROM_CLOSURE  ? *var_refs[index]->pvalue \
   : (from) & FROM_ARGUMENT ? arg_buf[index]           \
                            : b->cpool[index])

#define READ_STEP() step = &b->steps[pc - 1 - b->byte_code_buf]

#define READ_OPERANDS()                                 \
  READ_STEP();                                          \
  below = sp;                                           \
  left = OPERAND(step->left_from, step->left, *--below); \
  right = OPERAND(step->right_from, step->right, JS_NewInt32(ctx, step->right))

#define NEED_NUMBERS() \
  if (unlikely(!js_peek_number(&d1, left) || !js_peek_number(&d2, right))) goto unfuse

{
  const JSStep* step;
  JSValue left, right, result;
  /// The top of the stack without the operands.
  JSValue* below;
  int64_t whole;

  CASE(OP_fused_add):
    READ_OPERANDS();
    if (likely(JS_VALUE_IS_BOTH_INT(left, right))) {
      whole = (int64_t)JS_VALUE_GET_INT(left) + JS_VALUE_GET_INT(right);
      goto give_integer;
    }
    if (step->how != OP_add) goto unfuse;
    NEED_NUMBERS();
    d1 += d2;
    goto give_float;

  CASE(OP_fused_sub):
    READ_OPERANDS();
    if (likely(JS_VALUE_IS_BOTH_INT(left, right))) {
      whole = (int64_t)JS_VALUE_GET_INT(left) - JS_VALUE_GET_INT(right);
      goto give_integer;
    }
    NEED_NUMBERS();
    d1 -= d2;
    goto give_float;

  CASE(OP_fused_mul):
    READ_OPERANDS();
    if (JS_VALUE_IS_BOTH_INT(left, right)) {
      const int32_t x = JS_VALUE_GET_INT(left), y = JS_VALUE_GET_INT(right);
      whole = (int64_t)x * y;
      if (likely((int32_t)whole == whole && (whole != 0 || (x | y) >= 0))) goto give_integer;
    }
    NEED_NUMBERS();
    d1 *= d2;
    goto give_float;

  CASE(OP_fused_other):
    READ_OPERANDS();
    if (step->how == OP_div) {
      NEED_NUMBERS();
      d1 /= d2;
      if (!JS_VALUE_IS_BOTH_INT(left, right)) goto give_float;
      result = JS_NewFloat64(ctx, d1);
      goto give;
    }
    if (unlikely(!JS_VALUE_IS_BOTH_INT(left, right))) goto unfuse;
    {
      const int32_t x = JS_VALUE_GET_INT(left), y = JS_VALUE_GET_INT(right);
      if (step->how == OP_mod) {
        if (unlikely(x < 0 || y <= 0)) goto unfuse;
        whole = x % y;
      } else {
        whole = step->how == OP_and   ? x & y
                : step->how == OP_or  ? x | y
                : step->how == OP_xor ? x ^ y
                : step->how == OP_sar ? x >> (y & 31)
                                      : (int32_t)((uint32_t)x << (y & 31));
      }
    }
  give_integer:
    if (unlikely((int32_t)whole != whole)) goto unfuse;
    result = JS_NewInt32(ctx, whole);
    goto give;

  CASE(OP_fused_element):
    READ_OPERANDS();
    if (likely((pval = js_fast_element(left, right)) != NULL)) {
      result = JS_DupValue(ctx, *pval);
    } else if (js_is_typed_element(left, right)) {
      sf->cur_pc = pc + step->length;
      result = JS_GetPropertyValue(ctx, left, right);
    } else {
      goto unfuse;
    }
    if (below != sp) JS_FreeValue(ctx, left);
    goto give;

  give_float:
    result = __JS_NewFloat64(ctx, d1);
  give:
    sp = below;
    pc += step->length;
    if (step->target == TO_STACK) {
      *sp++ = result;
    } else {
      set_value(ctx, &var_buf[step->target], result);
    }
    BREAK;

  CASE(OP_fused_compare):
    READ_OPERANDS();
    if (likely(JS_VALUE_IS_BOTH_INT(left, right))) {
      const int32_t x = JS_VALUE_GET_INT(left), y = JS_VALUE_GET_INT(right);
      truth = step->how >> ((x >= y) + (x > y)) & 1;
    } else {
      NEED_NUMBERS();
      truth = step->how >> (3 - 3 * (d1 < d2) - 2 * (d1 == d2) - (d1 > d2)) & 1;
    }
    sp = below;
    pc += step->length;
  // Any comparison ends here, to take at once the branch that usually follows it.
  compared:
    if (unlikely(!op_mask)) {
      *sp++ = JS_NewBool(ctx, truth);
    } else if (pc[0] == OP_if_false8 || pc[0] == OP_if_true8) {
      truth = truth == (*pc++ == OP_if_true8);
      CHARGE_RUN();
      pc += truth ? get_i8(pc) : 1;
      START_RUN();
    } else if (pc[0] == OP_dup && (pc[1] == OP_if_false8 || pc[1] == OP_if_true8) &&
               pc[3] == OP_drop) {
      pc += 2;
      CHARGE_RUN();
      if (truth == (pc[-1] == OP_if_true8)) {
        *sp++ = JS_NewBool(ctx, truth);
        run_start = pc += get_i8(pc);
      } else {
        run_start = pc + 1;
        pc += 2;
      }
    } else if (pc[0] == OP_if_false) {
      pc++;
      CHARGE_RUN();
      pc += truth ? 4 : get_i32(pc);
      START_RUN();
    } else {
      *sp++ = JS_NewBool(ctx, truth);
    }
    BREAK;

  CASE(OP_fused_pair):
    READ_OPERANDS();
    if (unlikely(JS_IsUninitialized(left) || JS_IsUninitialized(right))) goto unfuse;
    *sp++ = JS_DupValue(ctx, left);
    *sp++ = JS_DupValue(ctx, right);
    pc += step->length;
    BREAK;

  CASE(OP_fused_field):
    READ_STEP();
    left = OPERAND(step->left_from, step->left, JS_UNDEFINED);
    if (unlikely(JS_IsUninitialized(left))) goto unfuse;
    pc += step->length;
    if (step->how == OP_get_field && (pval = js_writable_field(ctx, left, get_u32(pc)))) {
      *sp++ = JS_DupValue(ctx, *pval);
      sf->cur_pc = pc += 4;
      BREAK;
    }
    *sp++ = JS_DupValue(ctx, left);
    if (step->how == OP_get_field) goto get_field;
    if (step->how == OP_get_field2) goto get_field2;
    goto get_length;

  unfuse:
    *(uint8_t*)--pc = step->first;
    BREAK;
}
// clang-format on
