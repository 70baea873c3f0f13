// All that QuickJS and src/compiler know of each other. tiers.h, sightings.h, compiled_calls.h and
// compiled_exits.h, which are part of quickjs.c, define it.
#pragma once

#include <quickjs.h>

#ifdef __cplusplus
extern "C" {
#endif

// The program.

/// A function of the loaded module, before any of it has run.
typedef struct JSSource {
  const uint8_t* bytes;
  const JSValue* constants;
  int length, constant_count, argument_count, variable_count, stack_size, mode;
  /// Neither a generator nor async.
  JS_BOOL is_plain;
  JS_BOOL is_derived_constructor;
  /// An arrow function or a method, which is no constructor.
  JS_BOOL has_no_prototype;
  /// The number of the function that has it among its constants, or 0, and its place there.
  uint32_t parent, constant;
} JSSource;

typedef struct JSSourceVisitor {
  void (*function)(void* opaque, const JSSource* source);
  /// The last function's next variable is a local of its parent, where arguments come first, or
  /// else one of its parent's own.
  void (*closes_over)(void* opaque, JS_BOOL is_local, int index);
  void* opaque;
} JSSourceVisitor;

/// Numbers the functions of `module` from 1, in the order in which it visits them. What `eval`
/// compiles later has the number 0.
void JS_NumberFunctions(JSValueConst module, const JSSourceVisitor* visitor);
/// `code` is what JS_PeekCode() gives.
uint32_t JS_FunctionNumber(const void* code);

// What the interpreter sees.

typedef enum JSWay {
  JS_WAY_NONE,
  JS_WAY_DATA,
  JS_WAY_ACCESSOR,
  /// No object of the chain has it.
  JS_WAY_MISSING,
  JS_WAY_OTHER,
} JSWay;

typedef enum JSElement {
  JS_ELEMENT_VALUE,
  JS_ELEMENT_CLAMPED,
  JS_ELEMENT_I8,
  JS_ELEMENT_U8,
  JS_ELEMENT_I16,
  JS_ELEMENT_U16,
  JS_ELEMENT_I32,
  JS_ELEMENT_U32,
  JS_ELEMENT_F32,
  JS_ELEMENT_F64,
} JSElement;

/// Where a property or an element was found.
typedef struct JSPath {
  uint8_t way;
  /// The objects of the chain that lack it.
  uint8_t depth;
  /// Its place among its holder's properties, or a JSElement.
  uint16_t slot;
  /// The class of a receiver that has elements, and otherwise 0.
  uint16_t receiver;
} JSPath;

/// The built-ins that compiled code knows.
typedef enum JSBuiltIn {
  JS_BUILT_IN_UNKNOWN,
  JS_BUILT_IN_ABS,
  JS_BUILT_IN_FLOOR,
  JS_BUILT_IN_CEIL,
  JS_BUILT_IN_TRUNC,
  JS_BUILT_IN_SQRT,
  JS_BUILT_IN_FROUND,
  JS_BUILT_IN_MIN,
  JS_BUILT_IN_MAX,
  JS_BUILT_IN_IMUL,
  JS_BUILT_IN_HYPOT,
  /// Any other whose C function takes one double, or two.
  JS_BUILT_IN_UNARY,
  JS_BUILT_IN_BINARY,
  JS_BUILT_IN_TYPED_LENGTH,
  JS_BUILT_IN_PUSH,
  /// These call back for each element of an array.
  JS_BUILT_IN_EVERY,
  JS_BUILT_IN_SOME,
  JS_BUILT_IN_FOR_EACH,
  JS_BUILT_IN_MAP,
  JS_BUILT_IN_FILTER,
  JS_BUILT_IN_REDUCE,
  JS_BUILT_IN_FIND,
  JS_BUILT_IN_FIND_INDEX,
  /// It runs no script, and changes no property, element or variable.
  JS_BUILT_IN_INERT,
  /// The same, if `this` and its arguments are not objects.
  JS_BUILT_IN_INERT_ON_PRIMITIVES,
} JSBuiltIn;

static inline JS_BOOL JS_CallsBack(int built_in) {
  return built_in >= JS_BUILT_IN_EVERY && built_in <= JS_BUILT_IN_FIND_INDEX;
}

/// What was called: a script function by its number, or a C function. One that calls back has both.
typedef struct JSTarget {
  uint32_t function;
  uintptr_t native;
  int16_t magic;
  uint8_t built_in;
} JSTarget;

/// What an instruction is about to meet, beyond the types of its operands.
typedef struct JSSighting {
  JSPath path;
  JSTarget target;
  /// The value that it will overwrite has a reference count.
  JS_BOOL replaces_counted;
  /// Its quick way does not serve: an index out of range, a negative remainder, and the like.
  JS_BOOL unusual;
  const JSValue *arguments, *variables, *stack;
  int stack_count;
} JSSighting;

// Entering compiled code.

typedef struct JSCall JSCall;
/// Gives the function's result or, after an exit, JS_UNINITIALIZED. The frame is the current one.
typedef JSValue JSCompiledCode(JSContext* ctx, JSCall* call, void* scratch);

typedef struct JSEntry {
  JSCompiledCode* code;
  /// Of `scratch`, and of the real stack.
  uint32_t stack_bytes;
  /// The times that it was entered. It wraps.
  uint32_t count;
} JSEntry;

typedef struct JSTier {
  /// Null while the function is interpreted.
  JSEntry* entry;
  /// Until the compiler is next told of a call, and of a turn of a loop.
  int32_t calls_left, turns_left;
} JSTier;

enum {
  /// Compiled code leaves for the interpreter when fewer operations than this are left, and spends
  /// under half as many before it looks again. So the budget never runs out in it.
  JS_BUDGET_RESERVE = 32768,
  /// The levels of depth, and of plain calls, that it takes without looking.
  JS_DEPTH_RESERVE = 32,
  /// The operations that making any object costs.
  JS_OBJECT_COST = 4,
  /// Besides, for the result of `map` or `filter`: the call of a getter, and two of a construction.
  JS_SPECIES_COST = 3,
};

/// It lives outside the arena, so nothing in it rewinds.
typedef struct JSCompiler {
  /// Two for each function's number. The second is for while a JSRunObserver is set.
  JSTier* tiers;
  /// Whether the interpreter reports each instruction of the call that it next begins.
  JS_BOOL watches_call;
  /// It gives code for this call, or null.
  JSEntry* (*on_call)(struct JSCompiler* self, uint32_t tier);
  /// A jump back to `pc`. It gives the loop's code, or null, and may start or stop the watching.
  JSEntry* (*on_turn)(struct JSCompiler* self, uint32_t tier, uint32_t pc, JS_BOOL* watched);
  void (*on_instruction)(struct JSCompiler* self, uint32_t function, uint32_t pc,
                         const JSSighting* sighting);
  /// A guard of the code whose exits name `owner` has failed.
  void (*on_exit)(struct JSCompiler* self, void* owner);
} JSCompiler;

void JS_SetCompiler(JSRuntime* rt, JSCompiler* compiler);

// Leaving compiled code.

/// The names of an object that compiled code makes in one go.
typedef struct JSObjectPlan {
  const JSAtom* names;
  uint32_t count;
} JSObjectPlan;

typedef enum JSSavedForm {
  JS_SAVED_UNDEFINED,
  /// A local that was in the frame all along.
  JS_SAVED_IN_PLACE,
  JS_SAVED_VALUE,
  JS_SAVED_INTEGER,
  JS_SAVED_BOOLEAN,
  JS_SAVED_OBJECT,
  /// A double, which is an integer if it can be and the word at `flag` is not 0.
  JS_SAVED_NUMBER,
  /// The index of an iterator that was never made, over the array that is saved just before.
  JS_SAVED_CURSOR,
} JSSavedForm;

/// A value, by its place among JSEngine's `saved` words.
typedef struct JSSaved {
  uint16_t form, at, flag;
} JSSaved;

typedef enum JSUnmadeKind {
  JS_UNMADE_OBJECT,
  JS_UNMADE_ARRAY,
  /// Its fields are integers: the address of its code, and then for each variable the address of
  /// its cell, or twice a local of the outermost frame and one.
  JS_UNMADE_CLOSURE,
} JSUnmadeKind;

/// An object that was never made. It is put in the word `at`.
typedef struct JSUnmade {
  const JSObjectPlan* plan;
  uint16_t kind, count, at;
} JSUnmade;

/// How a function was called, which decides its depth and what becomes of its result.
typedef enum JSLink {
  JS_LINK_PLAIN,
  JS_LINK_NESTED,
  JS_LINK_SETTER,
  JS_LINK_CONSTRUCTOR,
  /// A built-in that calls back. Its frame has the slots of JSWalkSlot.
  JS_LINK_WALK,
} JSLink;

typedef enum JSWalkSlot {
  JS_WALK_FUNCTION,
  JS_WALK_ARRAY,
  JS_WALK_CALLBACK,
  JS_WALK_LENGTH,
  JS_WALK_INDEX,
  /// What it gives if it goes on to the end.
  JS_WALK_RESULT,
  JS_WALK_ELEMENT,
  JS_WALK_SLOTS,
} JSWalkSlot;

typedef struct JSExitFrame {
  uint32_t pc;
  /// The word that holds where its straight run began.
  uint16_t run_start;
  uint16_t stack_count;
  uint8_t link;
  /// It made a tail call, and returns whatever that gives.
  uint8_t returning;
} JSExitFrame;

/// How to rebuild the interpreter's frames. The first saved word is the budget.
typedef struct JSExit {
  /// Null if leaving here is part of the plan.
  void* owner;
  const JSUnmade* objects;
  /// From the outermost.
  const JSExitFrame* frames;
  /// The outcome of the last call, which may be an exception. Then each object's prototype and
  /// fields; each frame's function, `this`, `new.target`, locals and stack; and the values that
  /// the code holds a reference to.
  const JSSaved* values;
  uint16_t object_count, frame_count, held_count;
} JSExit;

enum { JS_MAX_SAVED = 1024, JS_MAX_UNMADE_FIELDS = 32 };

// What compiled code reads and calls.

/// The two bits that stand for a name in the filter of a shape.
static inline uint64_t JS_NameBits(JSAtom name) {
  return (uint64_t)1 << (name & 63) | (uint64_t)1 << ((name * 0x9e3779b1U) >> 26);
}

/// One instruction, for JSEngine's `step`. The first `kept` operands outlive an exception.
static inline uint32_t JS_StepPlan(uint32_t size, uint32_t pops, uint32_t pushes, uint32_t kept) {
  return size | pops << 8 | pushes << 16 | kept << 24;
}

/// Offsets in bytes, and functions. Those borrow their arguments, unless it says that they take
/// them, and give a reference to their result.
typedef struct JSEngine {
  struct {
    uint32_t runtime, prototypes, globals, lexicals;
  } context;
  struct {
    uint32_t budget, frame, depth, calls, atoms;
  } runtime;
  struct {
    uint32_t size, self, new_target, count, arguments;
  } call;
  struct {
    uint32_t size, previous, function, arguments, variables, pc, mode;
  } frame;
  struct {
    uint32_t flags, class_id, shape, properties, code, closure, home, native, magic, elements,
        count;
  } object;
  struct {
    uint32_t count, prototype, names, properties;
  } shape;
  struct {
    uint32_t number, bytes, constants;
  } code;
  uint32_t variable_address, text_length;
  /// Bits of an object's `flags`.
  uint32_t is_exotic, is_constructor;
  struct {
    uint32_t object, array, string, function, native;
  } classes;
  struct {
    JSAtom length, prototype, empty, number, string, boolean, undefined;
  } atoms;
  uint64_t* saved;

  // These need the frames and the budget in memory.
  JSValue (*call_plainly)(JSContext*, JSValueConst function, JSValueConst self, int, JSValue*);
  /// The same for any function but script's own.
  JSValue (*call_native)(JSContext*, JSValueConst function, JSValueConst self, int, JSValue*);
  JSValue (*get_field)(JSContext*, JSValueConst object, JSAtom name);
  /// These two take the value.
  JSValue (*define_field)(JSContext*, JSValueConst object, JSAtom name, JSValue value);
  JSValue (*put_field)(JSContext*, JSValueConst object, JSAtom name, JSValue value);
  JSValue (*get_element)(JSContext*, JSValueConst object, JSValueConst key);
  JSValue (*spread)(JSContext*, JSValueConst target, JSValueConst source, JSValueConst excluded);
  /// The next value, or JS_UNINITIALIZED at the end.
  JSValue (*iterate)(JSContext*, JSValueConst iterator, JSValueConst next);
  /// Has the interpreter run the instruction that ends at the frame's pc, on a stack of its own.
  JSValue (*step)(JSContext*, const JSCall*, JSValue* operands, uint32_t plan);
  void (*observe_run)(JSContext*, uint32_t from, uint32_t to);
  JSValue (*exit)(JSContext*, JSCall*, const JSExit*);

  // These charge nothing, and never throw. Those that make something take its values.
  void* (*make_object)(JSContext*, const JSObjectPlan*, void* prototype, const JSValue* values);
  void* (*make_array)(JSContext*, int count, const JSValue* values);
  void* (*make_closure)(JSContext*, int count, const JSValue* values);
  void (*append)(JSContext*, void* array, JSValue value);
  void (*close_variable)(JSContext*, int variable);
  void (*close_variables)(JSRuntime*);
  void (*free_value)(JSRuntime*, JSValue value);

  // These only read.
  /// Of an atom in bytecode: that it is neither an index nor a symbol.
  JS_BOOL (*is_text)(JSAtom name);
  JS_BOOL (*lacks)(JSRuntime*, void* object, JSAtom name);
  /// The borrowed value of a data property nearby, or else JS_UNINITIALIZED.
  JSValue (*peek_field)(JSContext*, void* object, JSAtom name);
  /// The address of an own property that can be written, or null.
  JSValue* (*writable_field)(JSContext*, JSValueConst object, JSAtom name);
  JSValue* (*private_field)(JSContext*, void* object, JSValueConst name);
  /// Negative if `instanceof` would do more than follow prototypes.
  int (*is_instance)(JSContext*, JSValueConst value, void* constructor);
  JS_BOOL (*has_plain_species)(JSContext*, void* array);
  JS_BOOL (*iterates_plainly)(JSContext*, void* array);
  JS_BOOL (*closes_plainly)(JSContext*);
  JS_BOOL (*appends_plainly)(void* array);
  JS_BOOL (*is_truthy)(JSContext*, JSValueConst value);
  JS_BOOL (*same_short_text)(void* one, void* other);
  double (*power)(double, double);
  double (*hypotenuse)(double, double);
} JSEngine;

/// Comparing texts is free if either is shorter than this.
enum { JS_SHORT_TEXT = 32 };

const JSEngine* JS_GetEngine(void);

#ifdef __cplusplus
}
#endif
