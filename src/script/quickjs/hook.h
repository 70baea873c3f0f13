// All that QuickJS and src/debugger know of each other. hook_points.h, hook_code.h and
// hook_places.h, which are part of quickjs.c, define it. Nothing here is charged.
#pragma once

#include <quickjs.h>

#ifdef __cplusplus
extern "C" {
#endif

// Watching the compiler. The bytecode keeps no trace of a statement, and adding one would change
// what a match is charged. So each is followed from the parser, through the two passes that rewrite
// the code, to where it ends up.

/// A function that is being compiled.
typedef struct JSFunctionDef JSDraft;

typedef enum JSMarkKind {
  JS_MARK_STATEMENT,
  JS_MARK_DEBUGGER,
  /// The test of a `for`, or its taking of the next value.
  JS_MARK_TURN,
  /// A property of an object literal.
  JS_MARK_MEMBER,
} JSMarkKind;

/// `at` and `from` are offsets into the code that a pass reads, and `to` into what it writes.
typedef struct JSOutliner {
  /// The parser is about to write the code of what begins at the byte `source`.
  void (*marks)(struct JSOutliner* self, JSDraft* draft, JSMarkKind kind, uint32_t at,
                uint32_t source, int scope);
  /// Each pass tells of every instruction that it does not skip, or join to the one before.
  void (*resolves)(struct JSOutliner* self, JSDraft* draft, uint32_t from, uint32_t to);
  void (*lays)(struct JSOutliner* self, JSDraft* draft, uint32_t from, uint32_t to);
  /// A jump is made shorter, and all that is past `at` moves back.
  void (*shrinks)(struct JSOutliner* self, JSDraft* draft, uint32_t at, uint32_t bytes);
  /// `code` is as JS_PeekCode() gives it.
  void (*finishes)(struct JSOutliner* self, JSDraft* draft, const void* code);
} JSOutliner;

void JS_SetOutliner(JSRuntime* rt, JSOutliner* outliner);

typedef enum JSFlow {
  JS_FLOW_ON,
  /// These two are no instructions in the end.
  JS_FLOW_LABEL,
  JS_FLOW_LINE,
  /// What the parser left where it moved code from.
  JS_FLOW_ERASED,
  JS_FLOW_JUMP,
  JS_FLOW_IF_TRUE,
  JS_FLOW_IF_FALSE,
  /// Into a `finally`.
  JS_FLOW_SUBROUTINE,
  JS_FLOW_END,
} JSFlow;

typedef enum JSEffect {
  JS_EFFECT_NONE,
  JS_EFFECT_LOCAL,
  /// These three have a name. The last only reads a method, to call it.
  JS_EFFECT_CAPTURED,
  JS_EFFECT_FIELD,
  JS_EFFECT_METHOD,
  /// It writes a property whose name is computed.
  JS_EFFECT_ELEMENT,
  /// It calls, or adds to an object that is being made.
  JS_EFFECT_OTHER,
} JSEffect;

typedef struct JSInstruction {
  /// 0 past the end.
  uint32_t size;
  JSFlow flow;
  /// Of a jump, while its function `lays`.
  uint32_t target;
  /// Only in finished code.
  JSEffect effect;
  JSAtom name;
} JSInstruction;

/// Of the code that the current pass reads.
JSInstruction JS_DraftInstruction(const JSDraft* draft, uint32_t at);
/// The innermost variable of a scope, as JSLocal's `outer`. Ask while the draft `resolves`.
int JS_DraftScope(const JSDraft* draft, int scope);
/// False for an arrow function.
JS_BOOL JS_DraftHasThis(const JSDraft* draft);
/// Of a class.
JS_BOOL JS_DraftIsConstructor(const JSDraft* draft);
JSInstruction JS_CodeInstruction(const void* code, uint32_t at);
/// The place in the source that the engine has for a byte of code.
int JS_LineAt(JSContext* ctx, const void* code, uint32_t at, int* column);

/// An argument or a variable. Arguments are numbered first.
typedef struct JSLocal {
  /// JS_ATOM_NULL for an argument that is a pattern.
  JSAtom name;
  /// Whether it is in scope only through a chain of `outer`.
  JS_BOOL in_block;
  /// The next that is in scope wherever this is, or -1.
  int outer;
} JSLocal;

int JS_CountLocals(const void* code);
JSLocal JS_GetLocal(const void* code, int index);
/// The variables that a function has from outside. A module's are those of its top level.
int JS_CountCaptured(const void* code);
JSAtom JS_CapturedName(const void* code, int index);
JSValue* JS_CapturedSlot(JSValueConst function, int index);
/// Gives a function of the loaded module the `tag` that the hook is told of.
void JS_SetCodeTag(const void* code, void* tag);

// Stopping before each instruction.

/// A call that is running.
typedef struct JSStackFrame JSActivation;

typedef struct JSHook {
  /// A call begins or, at a `pc` that is not 0, goes on after an `await` or a `yield`. Returns
  /// whether to stop before each of its instructions.
  JS_BOOL (*enters)(struct JSHook* self, JSActivation* call, void* tag, uint32_t pc);
  /// `jumped` if it did not come from the instruction before. `top` is just past its operands.
  void (*stops)(struct JSHook* self, JSActivation* call, uint32_t pc, JS_BOOL jumped,
                const JSValue* top);
  /// An exception was thrown in a call that stops, or has reached it.
  void (*throws)(struct JSHook* self, JSActivation* call, JSValueConst thrown);
} JSHook;

typedef struct JSHooking {
  JSHook* hook;
  /// While there is a hook, the runtime's own compiler stays out, and this takes its place. It must
  /// have no code for a function that the hook stops in. `enters` does not hear of what it runs.
  struct JSCompiler* compiler;
} JSHooking;

/// Returns what it replaces. Calls that stop for a hook must not go on without it.
JSHooking JS_SetHook(JSRuntime* rt, JSHooking hooking);

/// The script function that called it, directly or through built-ins, or NULL.
JSActivation* JS_CallerOf(const JSActivation* call);
void* JS_TagOf(const JSActivation* call);
/// Within the instruction that it is waiting for, if it is not the innermost.
uint32_t JS_PcOf(const JSActivation* call);
/// These two are borrowed.
JSValue JS_FunctionOf(const JSActivation* call);
JSValue JS_ThisOf(const JSActivation* call);

// Places.

/// What the collector knows of, and can hold a value: an object, a variable that a closure has
/// captured, or the call of a generator or an async function.
typedef struct JSGCObjectHeader JSHolder;

/// A variable. It is in a `holder`, or else in a plain `call`.
typedef struct JSVariable {
  JSHolder* holder;
  JSActivation* call;
  /// Among the locals of a call, or -1 for one that only closures still have.
  int index;
} JSVariable;

JSVariable JS_LocalOf(JSActivation* call, int index);
/// The variable that is kept at `slot`, which is a JSPart's `variable`. It takes a search.
JSVariable JS_VariableAt(JSRuntime* rt, const JSValue* slot);
/// Where it is kept now. NULL once its generator or async function has ended.
JSValue* JS_SlotOf(JSVariable variable);

/// Of the holder of a generator's or an async function's locals.
JS_BOOL JS_HasEnded(const JSHolder* call);

/// Keeps it from being freed, until it is let go.
void JS_Hold(JSHolder* holder);
void JS_LetGo(JSRuntime* rt, JSHolder* holder);
/// Whether there is one at this address. It takes a search.
JS_BOOL JS_IsHolder(JSRuntime* rt, const void* address);
/// The object that a holder is, or undefined.
JSValue JS_ObjectOf(JSHolder* holder);

/// Tells what is made from now on from what was there. Cycles are not collected while there is one.
typedef struct JSVarRef JSBookmark;
JSBookmark* JS_NewBookmark(JSContext* ctx);
void JS_FreeBookmark(JSRuntime* rt, JSBookmark* bookmark);
/// The first holder made after it that is still there, or NULL. It moves past that one.
JSHolder* JS_NextAfter(JSRuntime* rt, JSBookmark* bookmark);
/// Whether an instruction that is about to run may itself change what is older than `bookmark`.
/// It does not answer for the functions that the instruction calls.
JS_BOOL JS_ChangesOlder(JSRuntime* rt, const JSBookmark* bookmark, const JSActivation* call,
                        uint32_t pc, const JSValue* top);

/// What a Map holds for a key, borrowed. Uninitialized if it has nothing.
JSValue JS_PeekMapped(JSContext* ctx, JSValueConst map, JSValueConst key);

/// All that a runtime counts. Putting it back undoes the charges since it was read.
typedef struct JSCounts {
  int64_t budget, toil;
  uint32_t steps;
} JSCounts;
JSCounts JS_GetCounts(const JSRuntime* rt);
void JS_SetCounts(JSRuntime* rt, JSCounts counts);

#ifdef __cplusplus
}
#endif
