// How the host reads the script's values and code. Nothing here runs script, allocates or is
// charged, so looking changes no match. Every value given is borrowed, and good until script next
// runs. The files peek_*.h, which are part of quickjs.c, define it.
#pragma once

#include <quickjs.h>

#ifdef __cplusplus
extern "C" {
#endif

/// What an object is inside, whatever its prototype says.
typedef enum JSKind {
  JS_KIND_PLAIN,
  JS_KIND_ARRAY,
  JS_KIND_ARGUMENTS,
  JS_KIND_ERROR,
  /// `new Number(1)` and its kin.
  JS_KIND_BOXED,
  JS_KIND_DATE,
  JS_KIND_REGEXP,
  JS_KIND_FUNCTION,
  JS_KIND_CLASS,
  JS_KIND_BUFFER,
  JS_KIND_TYPED_ARRAY,
  JS_KIND_DATA_VIEW,
  JS_KIND_MAP,
  JS_KIND_SET,
  /// A WeakMap or a WeakSet. Until the next collection it also holds keys that are garbage.
  JS_KIND_WEAK,
  JS_KIND_MAP_ITERATOR,
  JS_KIND_SET_ITERATOR,
  JS_KIND_PROXY,
  JS_KIND_PROMISE,
  /// Of a class that the host added. It holds only an id.
  JS_KIND_HANDLE,
  /// An object whose members the host hides, such as `mundo`.
  JS_KIND_SERVICE,
  JS_KIND_OTHER,
} JSKind;

/// One bit each, so that a caller can ask for several.
typedef enum JSPartKind {
  /// An element of a dense array or a typed one, or a byte of a buffer. An array of BigInt has
  /// none, since they would have to be allocated: its buffer has them.
  JS_PART_ITEM = 1 << 0,
  /// An enumerable property that holds a value, or a private field.
  JS_PART_FIELD = 1 << 1,
  /// A property that holds a value and is not enumerable.
  JS_PART_HIDDEN = 1 << 2,
  JS_PART_GETTER = 1 << 3,
  JS_PART_SETTER = 1 << 4,
  /// A key of a Map or a member of a Set, weak or not. `key` is its position.
  JS_PART_MEMBER = 1 << 5,
  /// What a Map holds for the member before. `key` is that member.
  JS_PART_MAPPED = 1 << 6,
  /// A variable that a function closes over.
  JS_PART_CAPTURED = 1 << 7,
  /// An argument or a variable of a suspended generator or async function.
  JS_PART_LOCAL = 1 << 8,
  /// What the language keeps inside an object, such as its prototype. `key` is a position, where
  /// several have one name, and otherwise undefined.
  JS_PART_SLOT = 1 << 9,
  JS_PART_ANY = (1 << 10) - 1,
} JSPartKind;

typedef struct JSPart {
  JSPartKind kind;
  /// An index, a string or a symbol, unless its kind says otherwise.
  JSValue key;
  /// Uninitialized for a variable before its declaration, and a built-in that was never read.
  JSValue value;
  /// The name of a slot.
  const char* slot;
  /// A property's JS_PROP_C_W_E bits.
  int flags;
  /// Where a variable is kept, which is the same for all who share it. NULL for other parts.
  JSValue* variable;
} JSPart;

/// Returns whether to go on.
typedef JS_BOOL JSPartVisitor(void* opaque, const JSPart* part);

JSKind JS_PeekKind(JSValueConst object);
/// Such as "Map" or "AsyncFunction".
JSValue JS_PeekClassName(JSContext* ctx, JSValueConst object);
/// The parts of an object that are of these `kinds`, in an order that depends on no address.
void JS_EachPart(JSContext* ctx, JSValueConst object, int kinds, JSPartVisitor* visit,
                 void* opaque);
/// As slots, what a context holds apart from its module: the globals and the built-in prototypes.
void JS_EachIntrinsic(JSContext* ctx, JSPartVisitor* visit, void* opaque);
/// How many items, entries or captured variables an object has or, if it is of no such kind,
/// fields.
uint32_t JS_PeekSize(JSValueConst object);
/// How many items an array or a typed array keeps densely: all of them, or none.
uint32_t JS_PeekItems(JSValueConst object);
/// Undefined unless it is the object's own, and holds a value.
JSValue JS_PeekOwn(JSValueConst object, JSAtom atom);
/// The enumerable, named data properties among the first of an ordinary object. Returns how many.
int JS_PeekFields(JSRuntime* rt, JSValueConst object, JSValue* keys, JSValue* values, int max);

/// In code units, of a string or of a symbol's description.
uint32_t JS_PeekLength(JSValueConst text);
/// Its code units, starting at `from`. Returns how many.
int JS_PeekTextFrom(JSValueConst text, uint32_t from, uint16_t* units, int max);
static inline int JS_PeekText(JSValueConst text, uint16_t* units, int max) {
  return JS_PeekTextFrom(text, 0, units, max);
}
/// The two texts that a long one was joined from, if it has not been copied into one since.
JS_BOOL JS_PeekHalves(JSValueConst text, JSValue halves[2]);
/// A property's or a variable's index, or a hash of its name.
uint32_t JS_PeekKeyHash(JSValueConst key);
/// Whether a part's key is the `#name` of a private member.
JS_BOOL JS_PeekIsPrivate(JSValueConst key);
/// A BigInt in two's complement, from its lowest 32 bits. Returns how many limbs it has.
uint32_t JS_PeekLimb(JSValueConst big, uint32_t index, uint32_t* limb);

typedef struct JSPeekedJson {
  uint32_t size;
  /// Its values and keys, and what the engine charges for reading them one by one.
  uint32_t items, operations;
  char text[4096];
} JSPeekedJson;
/// False unless it is short and holds only lists, objects, integers, flags, nulls and texts that
/// need no escape, with nothing that JSON would leave out or that could run script.
JS_BOOL JS_PeekJson(JSRuntime* rt, JSValueConst value, JSPeekedJson* json);

/// The function of the first module, which captures the variables at its top level.
JSValue JS_PeekModule(JSContext* ctx);
/// NULL if it is not a script function.
const void* JS_PeekCode(JSValueConst function);
/// -1 unless it was made from `code`.
int JS_PeekMagic(JSValueConst function, JSCFunctionMagic* code);
/// Undefined unless it is written in C.
JSValue JS_PeekFunctionName(JSValueConst function);
const char* JS_PeekName(JSContext* ctx, const void* code, char* buffer, int size);

/// The whole bytecode of a function, and of each one within it.
void JS_EachCode(const void* code, JSRunObserver* visit, void* opaque);
typedef void JSPlaceVisitor(void* opaque, int line, int column);
/// The places in the source of a run of bytecode, or with no `from` of the whole function.
void JS_EachPlace(const void* code, const uint8_t* from, const uint8_t* to, JSPlaceVisitor* visit,
                  void* opaque);

typedef struct JSPeekedCall {
  const void* code;
  const uint8_t* pc;
} JSPeekedCall;
/// The script functions that are running, innermost first. Returns how many.
int JS_PeekStack(JSRuntime* rt, JSPeekedCall* calls, int max);
/// With no `pc`, it is the function's first.
int JS_PeekLine(JSContext* ctx, JSPeekedCall call, int* column);

#ifdef __cplusplus
}
#endif
