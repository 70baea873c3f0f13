// Part of quickjs.c: lists all that an object holds, class by class. See peek.h.

#include "peek.h"

typedef struct JSLister {
  JSContext* ctx;
  /// Those still wanted: none, once the visitor has had enough.
  int kinds;
  JSPartVisitor* visit;
  void* opaque;
} JSLister;

static void js_list(JSLister* to, JSPart part) {
  if ((to->kinds & part.kind) && !to->visit(to->opaque, &part)) to->kinds = 0;
}

static JSValue js_peek_int(int32_t number) { return JS_MKVAL(JS_TAG_INT, number); }

static JSValue js_peek_object(JSObject* p) { return p ? JS_MKPTR(JS_TAG_OBJECT, p) : JS_NULL; }

static void js_list_slot(JSLister* to, const char* name, JSValueConst value) {
  js_list(to, (JSPart){JS_PART_SLOT, JS_UNDEFINED, value, name});
}

static void js_list_nth(JSLister* to, const char* name, int position, JSValueConst value) {
  js_list(to, (JSPart){JS_PART_SLOT, js_peek_int(position), value, name});
}

static void js_list_slots(JSLister* to, const char* name, const JSValue* values, int count) {
  for (int i = 0; i < count; i++) js_list_nth(to, name, i, values[i]);
}

static void js_list_variable(JSLister* to, JSPartKind kind, JSAtom name, JSValue* variable) {
  js_list(to, (JSPart){kind, js_peek_atom(to->ctx->rt, name), *variable, .variable = variable});
}

static void js_list_items(JSLister* to, JSObject* p) {
  const JSValue object = js_peek_object(p);
  const JSKind kind = JS_PeekKind(object);
  if (!p->fast_array && kind != JS_KIND_BUFFER) return;
  if (p->class_id == JS_CLASS_BIG_INT64_ARRAY || p->class_id == JS_CLASS_BIG_UINT64_ARRAY) return;
  const uint32_t count = JS_PeekSize(object);
  for (uint32_t i = 0; i < count && (to->kinds & JS_PART_ITEM); i++) {
    const JSValue index = js_peek_int(i);
    const JSValue item = kind == JS_KIND_BUFFER        ? js_peek_int(p->u.array_buffer->data[i])
                         : kind == JS_KIND_TYPED_ARRAY ? JS_GetPropertyValue(to->ctx, object, index)
                                                       : p->u.array.u.values[i];
    js_list(to, (JSPart){JS_PART_ITEM, index, item, .flags = JS_PROP_C_W_E});
  }
}

static void js_list_properties(JSLister* to, JSObject* p) {
  const int kinds = JS_PART_FIELD | JS_PART_HIDDEN | JS_PART_GETTER | JS_PART_SETTER;
  for (int i = 0; i < p->shape->prop_count && (to->kinds & kinds); i++) {
    const JSShapeProperty* prs = &p->shape->prop[i];
    const JSProperty* property = &p->prop[i];
    if (prs->atom == JS_ATOM_NULL) continue;
    JSPart part = {prs->flags & JS_PROP_ENUMERABLE ? JS_PART_FIELD : JS_PART_HIDDEN,
                   js_peek_atom(to->ctx->rt, prs->atom), JS_UNINITIALIZED,
                   .flags = prs->flags & JS_PROP_C_W_E};
    switch (prs->flags & JS_PROP_TMASK) {
      case JS_PROP_NORMAL: part.value = property->u.value; break;
      case JS_PROP_VARREF: part.value = *property->u.var_ref->pvalue; break;
      case JS_PROP_GETSET:
        part.kind = JS_PART_GETTER;
        part.value = js_peek_object(property->u.getset.getter);
        js_list(to, part);
        part.kind = JS_PART_SETTER;
        part.value = js_peek_object(property->u.getset.setter);
        break;
    }
    js_list(to, part);
  }
}

static void js_list_entries(JSLister* to, JSObject* p) {
  const BOOL maps = p->class_id == JS_CLASS_MAP || p->class_id == JS_CLASS_WEAKMAP;
  int position = 0;
  struct list_head* link;
  list_for_each(link, &p->u.map_state->records) {
    const JSMapRecord* record = list_entry(link, JSMapRecord, link);
    if (!(to->kinds & (JS_PART_MEMBER | JS_PART_MAPPED))) return;
    if (record->empty || (p->u.map_state->is_weak && !js_weakref_is_live(record->key))) continue;
    js_list(to, (JSPart){JS_PART_MEMBER, js_peek_int(position++), record->key});
    if (maps) js_list(to, (JSPart){JS_PART_MAPPED, record->key, record->value});
  }
}

/// Where it stands is told by the member that it would give next.
static void js_list_map_iterator(JSLister* to, const JSMapIteratorData* iterator) {
  js_list_slot(to, "target", iterator->obj);
  js_list_slot(to, "kind", js_peek_int(iterator->kind));
  if (!JS_IsObject(iterator->obj)) return;
  struct list_head* end = &JS_VALUE_GET_OBJ(iterator->obj)->u.map_state->records;
  struct list_head* link = iterator->cur_record ? iterator->cur_record->link.next : end->next;
  while (link != end && list_entry(link, JSMapRecord, link)->empty) link = link->next;
  if (link != end) js_list_slot(to, "next", list_entry(link, JSMapRecord, link)->key);
}

static void js_list_closure(JSLister* to, JSObject* p) {
  const JSFunctionBytecode* b = p->u.func.function_bytecode;
  for (int i = 0; p->u.func.var_refs && i < b->closure_var_count && to->kinds; i++) {
    const JSVarRef* ref = p->u.func.var_refs[i];
    if (ref) js_list_variable(to, JS_PART_CAPTURED, b->closure_var[i].var_name, ref->pvalue);
  }
  if (!(to->kinds & JS_PART_SLOT)) return;
  int column;
  js_list_slot(to, "line", js_peek_int(JS_PeekLine(to->ctx, (JSPeekedCall){b}, &column)));
  js_list_slot(to, "column", js_peek_int(column));
  if (p->u.func.home_object) js_list_slot(to, "home", js_peek_object(p->u.func.home_object));
  for (int i = 0; i < b->cpool_count; i++) {
    if (JS_IsObject(b->cpool[i])) js_list_nth(to, "template", i, b->cpool[i]);
  }
}

/// A generator, or an async function that awaits.
static void js_list_suspended(JSLister* to, JSAsyncFunctionState* state) {
  if (!state || state->is_completed || !state->frame.cur_sp) return;
  const JSStackFrame* sf = &state->frame;
  const JSFunctionBytecode* b = JS_PeekCode(sf->cur_func);
  for (int i = 0; b->vardefs && i < b->arg_count + b->var_count; i++) {
    JSValue* variable = i < b->arg_count ? &sf->arg_buf[i] : &sf->var_buf[i - b->arg_count];
    js_list_variable(to, JS_PART_LOCAL, b->vardefs[i].var_name, variable);
  }
  const JSValue* stack = sf->var_buf + b->var_count;
  js_list_slots(to, "argument", sf->arg_buf + b->arg_count, sf->arg_count - b->arg_count);
  js_list_slots(to, "stack", stack, sf->cur_sp - stack);
  js_list_slot(to, "position", js_peek_int(sf->cur_pc - b->byte_code_buf));
  js_list_slot(to, "function", sf->cur_func);
  js_list_slot(to, "this", state->this_val);
  js_list_slots(to, "settle", state->resolving_funcs, 2);
}

static void js_list_async_generator(JSLister* to, JSAsyncGeneratorData* generator) {
  js_list_slot(to, "state", js_peek_int(generator->state));
  js_list_suspended(to, generator->func_state);
  int position = 0;
  struct list_head* link;
  list_for_each(link, &generator->queue) {
    const JSAsyncGeneratorRequest* request = list_entry(link, JSAsyncGeneratorRequest, link);
    js_list_nth(to, "request", position, js_peek_int(request->completion_type));
    js_list_nth(to, "sent", position, request->result);
    js_list_nth(to, "promise", position++, request->promise);
  }
}

static void js_list_promise(JSLister* to, JSPromiseData* promise) {
  js_list_slot(to, "state", js_peek_int(promise->promise_state));
  js_list_slot(to, "result", promise->promise_result);
  for (int rejects = 0; rejects < 2; rejects++) {
    int position = 0;
    struct list_head* link;
    list_for_each(link, &promise->promise_reactions[rejects]) {
      const JSPromiseReactionData* reaction = list_entry(link, JSPromiseReactionData, link);
      if (!to->kinds) return;
      js_list_nth(to, rejects ? "catch" : "then", position, reaction->handler);
      js_list_nth(to, "settle", position, reaction->resolving_funcs[rejects]);
      js_list_nth(to, "group", position++, js_peek_int(reaction->host_context));
    }
  }
}

static void js_list_view(JSLister* to, const JSTypedArray* view) {
  js_list_slot(to, "buffer", js_peek_object(view->buffer));
  js_list_slot(to, "byteOffset", js_peek_int(view->offset));
  js_list_slot(to, "byteLength", js_peek_int(view->length));
}

/// What only objects of its class have.
static void js_list_internals(JSLister* to, JSObject* p) {
  switch (JS_PeekKind(js_peek_object(p))) {
    case JS_KIND_BOXED:
    case JS_KIND_DATE: return js_list_slot(to, "value", p->u.object_data);
    case JS_KIND_MAP:
    case JS_KIND_SET:
    case JS_KIND_WEAK: return js_list_entries(to, p);
    case JS_KIND_MAP_ITERATOR:
    case JS_KIND_SET_ITERATOR: return js_list_map_iterator(to, p->u.map_iterator_data);
    case JS_KIND_TYPED_ARRAY:
    case JS_KIND_DATA_VIEW: return js_list_view(to, p->u.typed_array);
    case JS_KIND_PROMISE: return js_list_promise(to, p->u.promise_data);
    case JS_KIND_HANDLE: return js_list_slot(to, "id", js_peek_int((uintptr_t)p->u.opaque));
    default: break;
  }
  if (js_class_has_bytecode(p->class_id)) return js_list_closure(to, p);
  switch (p->class_id) {
    case JS_CLASS_BOUND_FUNCTION:
      js_list_slot(to, "function", p->u.bound_function->func_obj);
      js_list_slot(to, "this", p->u.bound_function->this_val);
      return js_list_slots(to, "argument", p->u.bound_function->argv, p->u.bound_function->argc);
    case JS_CLASS_C_FUNCTION_DATA:
      return js_list_slots(to, "data", p->u.c_function_data_record->data,
                           p->u.c_function_data_record->data_len);
    case JS_CLASS_REGEXP:
      js_list_slot(to, "source", JS_MKPTR(JS_TAG_STRING, p->u.regexp.pattern));
      return js_list_slot(to, "flags", js_peek_int(lre_get_flags(p->u.regexp.bytecode->u.str8)));
    case JS_CLASS_PROXY:
      if (p->u.proxy_data->is_revoked) return;
      js_list_slot(to, "target", p->u.proxy_data->target);
      return js_list_slot(to, "handler", p->u.proxy_data->handler);
    case JS_CLASS_FOR_IN_ITERATOR:
      js_list_slot(to, "target", p->u.for_in_iterator->obj);
      return js_list_slot(to, "position", js_peek_int(p->u.for_in_iterator->idx));
    case JS_CLASS_ARRAY_ITERATOR:
    case JS_CLASS_STRING_ITERATOR:
      js_list_slot(to, "target", p->u.array_iterator_data->obj);
      js_list_slot(to, "kind", js_peek_int(p->u.array_iterator_data->kind));
      return js_list_slot(to, "position", js_peek_int(p->u.array_iterator_data->idx));
    case JS_CLASS_REGEXP_STRING_ITERATOR:
      js_list_slot(to, "regexp", p->u.regexp_string_iterator_data->iterating_regexp);
      js_list_slot(to, "target", p->u.regexp_string_iterator_data->iterated_string);
      return js_list_slot(to, "state", js_peek_int(p->u.regexp_string_iterator_data->done));
    case JS_CLASS_ASYNC_FROM_SYNC_ITERATOR:
      js_list_slot(to, "target", p->u.async_from_sync_iterator_data->sync_iter);
      return js_list_slot(to, "next", p->u.async_from_sync_iterator_data->next_method);
    case JS_CLASS_GENERATOR:
      js_list_slot(to, "state", js_peek_int(p->u.generator_data->state));
      return js_list_suspended(to, p->u.generator_data->func_state);
    case JS_CLASS_ASYNC_GENERATOR: return js_list_async_generator(to, p->u.async_generator_data);
    case JS_CLASS_ASYNC_FUNCTION_RESOLVE:
    case JS_CLASS_ASYNC_FUNCTION_REJECT: return js_list_suspended(to, p->u.async_function_data);
    case JS_CLASS_PROMISE_RESOLVE_FUNCTION:
    case JS_CLASS_PROMISE_REJECT_FUNCTION:
      js_list_slot(to, "promise", p->u.promise_function_data->promise);
      return js_list_slot(to, "state",
                          js_peek_int(p->u.promise_function_data->presolved->already_resolved));
  }
}

void JS_EachPart(JSContext* ctx, JSValueConst object, int kinds, JSPartVisitor* visit,
                 void* opaque) {
  JSLister to = {ctx, kinds, visit, opaque};
  JSObject* p = JS_VALUE_GET_OBJ(object);
  js_list_items(&to, p);
  js_list_properties(&to, p);
  js_list_slot(&to, "prototype", js_peek_object(p->shape->proto));
  if (to.kinds) js_list_internals(&to, p);
  if (!p->extensible) js_list_slot(&to, "extensible", JS_FALSE);
}

void JS_EachIntrinsic(JSContext* ctx, JSPartVisitor* visit, void* opaque) {
  JSLister to = {ctx, JS_PART_SLOT, visit, opaque};
  js_list_slot(&to, "globalThis", ctx->global_obj);
  js_list_slot(&to, "globals", ctx->global_var_obj);
  js_list_slots(&to, "intrinsic", ctx->class_proto, JS_CLASS_INIT_COUNT);
  js_list_slots(&to, "error", ctx->native_error_proto, JS_NATIVE_ERROR_COUNT);
}
