// Part of quickjs.c: finds the sequences of bytecode that fused_steps.h runs as one step.
//
// Most of the interpreter's time goes in choosing what to do next. So in a function that has run
// often, an operator and the loads before it become one step, which reads its operands where they
// are. Only the first byte of the sequence is replaced, and a table beside the code describes it.
// Lengths and offsets stay, and with them every charge, jump and line number. A step that meets a
// value it does not handle puts the old byte back for good.

enum {
  OP_fused_add = OP_COUNT,
  OP_fused_sub,
  OP_fused_mul,
  OP_fused_other,
  OP_fused_compare,
  OP_fused_element,
  OP_fused_field,
  OP_fused_pair,
};
_Static_assert(OP_fused_pair <= 255, "an opcode is one byte");

/// Where an operand is. Only a left one can be on the stack, and only a right one in the step. They
/// are bits, since a chain of comparisons would be compiled to one more jump through a table.
enum {
  FROM_LOCAL = 0,
  FROM_ARGUMENT = 1,
  FROM_CLOSURE = 2,
  FROM_POOL = 4,
  FROM_STEP = 8,
  FROM_STACK = 8
};

/// The outcomes of a comparison.
enum { IF_LESS = 1, IF_EQUAL = 2, IF_GREATER = 4, IF_NAN = 8 };

enum {
  TO_STACK = 255,
  /// Calls and turns of a loop after which a function is fused.
  FUSION_HEAT = 32,
  /// The table takes 8 bytes for each of the code. Longer code is a module's, and runs once.
  FUSION_MAX_LENGTH = 16384,
};

typedef struct JSStep {
  /// The opcode that it replaced.
  uint8_t first;
  /// The bytes that it stands for, after the first.
  uint8_t length;
  /// The operator's opcode or, for a comparison, the outcomes that make it true.
  uint8_t how;
  /// The local that takes the result, or TO_STACK.
  uint8_t target;
  uint8_t left_from : 4, right_from : 4;
  uint8_t left;
  int16_t right;
} JSStep;

typedef struct JSOperand {
  int from, index;
} JSOperand;

static int js_opcode_size(int op);

/// The bytes of the load at `pc`, or 0 if it is something else.
static int js_match_load(const uint8_t* pc, JSOperand* operand) {
  const int op = *pc;
  if (op >= OP_get_loc0 && op <= OP_get_loc3) {
    *operand = (JSOperand){FROM_LOCAL, op - OP_get_loc0};
  } else if (op >= OP_get_arg0 && op <= OP_get_arg3) {
    *operand = (JSOperand){FROM_ARGUMENT, op - OP_get_arg0};
  } else if (op >= OP_get_var_ref0 && op <= OP_get_var_ref3) {
    *operand = (JSOperand){FROM_CLOSURE, op - OP_get_var_ref0};
  } else if (op >= OP_push_minus1 && op <= OP_push_7) {
    *operand = (JSOperand){FROM_STEP, op - OP_push_0};
  } else if (op == OP_push_i8 || op == OP_push_i16) {
    *operand = (JSOperand){FROM_STEP, op == OP_push_i8 ? get_i8(pc + 1) : get_i16(pc + 1)};
  } else if (op == OP_get_loc8 || op == OP_push_const8) {
    *operand = (JSOperand){op == OP_get_loc8 ? FROM_LOCAL : FROM_POOL, pc[1]};
  } else if (op == OP_get_loc_check || op == OP_get_arg) {
    *operand = (JSOperand){op == OP_get_arg ? FROM_ARGUMENT : FROM_LOCAL, get_u16(pc + 1)};
  } else if (op == OP_get_var_ref || op == OP_get_var_ref_check) {
    *operand = (JSOperand){FROM_CLOSURE, get_u16(pc + 1)};
  } else {
    return 0;
  }
  return operand->from == FROM_STEP || operand->index < TO_STACK ? js_opcode_size(op) : 0;
}

/// The bytes at `pc` that store a result in a local and keep no copy, or 0. A store that first
/// checks its variable counts only if the step has just read that same one.
static int js_match_store(const uint8_t* pc, JSStep* step) {
  const int copies = pc[0] == OP_dup;
  const int op = pc[copies];
  int local;
  if (op >= OP_put_loc0 && op <= OP_put_loc3) {
    local = op - OP_put_loc0;
  } else if (op == OP_put_loc8) {
    local = pc[copies + 1];
  } else if (op == OP_put_loc_check && step->left_from == FROM_LOCAL &&
             get_u16(pc + copies + 1) == step->left) {
    local = step->left;
  } else {
    return 0;
  }
  const int size = copies + js_opcode_size(op);
  if (local == TO_STACK || (copies && pc[size] != OP_drop)) return 0;
  step->target = local;
  return size + copies;
}

/// The fused opcode for an operator on two operands, or 0.
static int js_match_operator(int op, JSStep* step) {
  step->how = op;
  switch (op) {
    case OP_add: return OP_fused_add;
    case OP_sub: return OP_fused_sub;
    case OP_mul: return OP_fused_mul;
    case OP_div:
    case OP_mod:
    case OP_and:
    case OP_or:
    case OP_xor:
    case OP_shl:
    case OP_sar: return OP_fused_other;
    case OP_get_array_el: return OP_fused_element;
    case OP_lt: step->how = IF_LESS; break;
    case OP_lte: step->how = IF_LESS | IF_EQUAL; break;
    case OP_gt: step->how = IF_GREATER; break;
    case OP_gte: step->how = IF_GREATER | IF_EQUAL; break;
    case OP_eq:
    case OP_strict_eq: step->how = IF_EQUAL; break;
    case OP_neq:
    case OP_strict_neq: step->how = IF_LESS | IF_GREATER | IF_NAN; break;
    default: return 0;
  }
  return OP_fused_compare;
}

/// The fused opcode for what starts at `start`, or 0. No function ends with any of the opcodes
/// that it matches, so it can always read the next one.
static int js_match_step(const uint8_t* start, JSStep* step) {
  JSOperand one, other;
  const uint8_t* pc = start + js_match_load(start, &one);
  if (pc == start) return 0;
  *step = (JSStep){.first = *start, .target = TO_STACK, .left_from = one.from, .left = one.index};

  int fused = js_match_operator(*pc, step);
  int size;
  if (fused) {
    step->left_from = FROM_STACK;
    other = one;
    pc++;
  } else if (one.from == FROM_STEP) {
    return 0;
  } else if ((size = js_match_load(pc, &other))) {
    pc += size;
    fused = js_match_operator(*pc, step);
    JSOperand third;
    // In `a + b * c`, it is `b` and `c` that go together.
    if (!fused && (size = js_match_load(pc, &third)) && js_match_operator(pc[size], step)) return 0;
    if (!fused && (*pc == OP_get_field || *pc == OP_get_field2 || *pc == OP_get_length)) return 0;
    if (fused) pc++;
    if (!fused) fused = OP_fused_pair;
  } else if (*pc == OP_get_field || *pc == OP_get_field2 || *pc == OP_get_length) {
    step->how = *pc;
    step->length = pc - start;
    return OP_fused_field;
  } else if ((*pc == OP_post_inc || *pc == OP_post_dec) && pc[1] == OP_put_loc_check &&
             pc[4] == OP_drop && js_match_store(pc + 1, step)) {
    step->how = *pc;
    step->right_from = FROM_STEP;
    step->right = *pc == OP_post_inc ? 1 : -1;
    step->length = pc + 4 - start;
    return OP_fused_add;
  } else {
    return 0;
  }
  step->right_from = other.from;
  step->right = other.index;
  if (fused != OP_fused_compare && fused != OP_fused_pair) pc += js_match_store(pc, step);
  step->length = pc - start - 1;
  return fused;
}

/// Steps may overlap, so a jump into the middle of one needs no care.
static no_inline void js_fuse(JSRuntime* rt, JSFunctionBytecode* b) {
  if (b->byte_code_len > FUSION_MAX_LENGTH) return;
  b->steps = js_malloc_rt(rt, b->byte_code_len * sizeof(JSStep));
  for (int at = 0, size; at < b->byte_code_len; at += size) {
    uint8_t* pc = b->byte_code_buf + at;
    size = js_opcode_size(*pc);
    const int fused = js_match_step(pc, &b->steps[at]);
    if (fused) *pc = fused;
  }
}

static force_inline void js_warm(JSRuntime* rt, JSFunctionBytecode* b) {
  if (unlikely(b->heat < FUSION_HEAT) && ++b->heat == FUSION_HEAT) js_fuse(rt, b);
}

/// Leaves the code as it was compiled.
static void js_unfuse(JSRuntime* rt, JSFunctionBytecode* b) {
  if (!b->steps) return;
  for (int at = 0; at < b->byte_code_len; at += js_opcode_size(b->byte_code_buf[at])) {
    if (b->byte_code_buf[at] >= OP_COUNT) b->byte_code_buf[at] = b->steps[at].first;
  }
  js_free_rt(rt, b->steps);
}
