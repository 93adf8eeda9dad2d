package org.mlir4j.llvm.importer;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.OpState;
import org.mlir4j.ir.attribute.ArrayAttr;
import org.mlir4j.ir.attribute.DictionaryAttr;
import org.mlir4j.ir.attribute.IntegerAttr;
import org.mlir4j.ir.attribute.StringAttr;
import org.mlir4j.ir.attribute.UnitAttr;
import org.mlir4j.llvm.spelling.AttributeWords;

/**
 * Turns the attributes of functions and calls into properties, and the rest into a passthrough
 * list.
 */
final class FunctionAttributes {
  private FunctionAttributes() {}

  private static final Set<String> ALSO_PASSED =
      Set.of("target-cpu", "reciprocal-estimates", "prefer-vector-width");

  static void onFunction(Unit unit, OpState state, AttributeSet written) {
    if (written.isEmpty()) {
      return;
    }
    AttributeSet set = written.flatten();
    takeFlags(state, set, MemoryAccess.of(set));
    state
        .setProperty("uwtable_kind", set.keywords.remove("uwtable"))
        .setProperty("vscale_range", set.keywords.remove("vscale_range"));
    if (set.keywords.remove("align") instanceof Attribute alignment) {
      state.setAttribute("alignment", alignment);
    }
    set.strings
        .entrySet()
        .removeIf(entry -> takeString(unit, state, entry.getKey().value(), entry.getValue()));
    passOn(unit, state, "passthrough", set);
  }

  /** A call does no more to memory than its callee can. */
  static void onCall(Unit unit, OpState state, AttributeSet written, @Nullable Global callee) {
    if (written.isEmpty() && (callee == null || callee.attributes.isEmpty())) {
      return;
    }
    AttributeSet set = written.flatten();
    MemoryAccess access = MemoryAccess.of(set);
    takeFlags(state, set, callee == null ? access : access.and(callee.memoryAccess()));
    if (!set.keywords.isEmpty() || !set.strings.isEmpty()) {
      unit.losses.add("attributes of calls");
    }
  }

  private static void takeFlags(OpState state, AttributeSet set, MemoryAccess access) {
    if (state.definition().propertyIndex("memory_effects") < 0) {
      return;
    }
    state.setProperty("memory_effects", access.toAttr(state.context()));
    set.keywords
        .keySet()
        .removeIf(keyword -> {
          String property = AttributeWords.FLAGS.get(keyword);
          if (property == null || state.definition().propertyIndex(property) < 0) {
            return keyword.equals("memory") || MemoryAccess.OLDER.containsKey(keyword);
          }
          state.setProperty(property, true);
          return true;
        });
  }

  private static boolean takeString(Unit unit, OpState state, String key, StringAttr value) {
    if (AttributeWords.STRINGS.contains(key)) {
      state.setAttribute(key.replace('-', '_'), value);
      return !ALSO_PASSED.contains(key);
    } else if (AttributeWords.BOOLEANS.contains(key)) {
      state.setProperty(key.replace('-', '_'), value.value().equals("true"));
    } else if (AttributeWords.ARM_MODES.containsKey(key)) {
      state.setProperty(AttributeWords.ARM_MODES.get(key), true);
    } else if (key.equals("frame-pointer")) {
      state.setProperty("frame_pointer", Keywords.FRAME_POINTER.find(value.value()));
    } else if (key.equals("target-features")) {
      List<String> features =
          Arrays.stream(value.value().split(",", -1))
              .filter(feature -> !feature.isEmpty())
              .toList();
      state.setAttribute(
          "target_features", unit.attribute("target_features").set("features", features).build());
    } else {
      return false;
    }
    return true;
  }

  /** Lists the attributes of a flat set in a property, each as a name or as a name and a value. */
  static void passOn(Unit unit, OpState state, String property, AttributeSet set) {
    Context context = unit.context;
    List<Attribute> list = new ArrayList<>();
    MemoryAccess stated = MemoryAccess.of(set);
    if (set.keywords.keySet().removeAll(MemoryAccess.OLDER.keySet())) {
      set.keywords.put("memory", stated);
    }
    for (String keyword :
        set.keywords.isEmpty() ? List.<String>of() : AttributeReader.OF_FUNCTIONS) {
      Object value = set.keywords.get(keyword);
      if (value instanceof UnitAttr) {
        list.add(StringAttr.get(context, keyword));
      } else if (value != null) {
        Long number =
            value instanceof IntegerAttr integer
                ? Long.valueOf(integer.longValue())
                : value instanceof MemoryAccess access && access.bits() == 0
                    ? Long.valueOf(0)
                    : null;
        if (number == null) {
          unit.losses.add("'" + keyword + "'");
        } else {
          list.add(
              ArrayAttr.get(
                  context,
                  List.of(
                      StringAttr.get(context, keyword),
                      StringAttr.get(context, Long.toUnsignedString(number)))));
        }
      }
    }
    set.strings.forEach((key, value) ->
        list.add(value.value().isEmpty() ? key : ArrayAttr.get(context, List.of(key, value))));
    if (!list.isEmpty()) {
      state.setAttribute(property, ArrayAttr.get(context, list));
    }
  }

  /**
   * Sets the attributes of parameters and of the result, if there are any and the op can hold them.
   */
  static void onParameters(OpState state, List<DictionaryAttr> parameters, DictionaryAttr result) {
    if (state.definition().propertyIndex("arg_attrs") < 0) {
      return;
    }
    for (int i = 0; i < parameters.size(); i++) {
      if (!parameters.get(i).isEmpty()) {
        state.setAttribute("arg_attrs", ArrayAttr.get(state.context(), parameters));
        break;
      }
    }
    if (!result.isEmpty()) {
      state.setAttribute("res_attrs", ArrayAttr.get(state.context(), List.of(result)));
    }
  }
}
