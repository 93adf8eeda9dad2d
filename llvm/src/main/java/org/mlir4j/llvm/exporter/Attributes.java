package org.mlir4j.llvm.exporter;

import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.attribute.DictionaryAttr;
import org.mlir4j.ir.attribute.IntegerAttr;
import org.mlir4j.ir.attribute.NamedAttribute;
import org.mlir4j.ir.attribute.StringAttr;
import org.mlir4j.ir.attribute.TypeAttr;
import org.mlir4j.ir.attribute.UnitAttr;
import org.mlir4j.ir.definition.PropertyField;
import org.mlir4j.llvm.attribute.CallingConvention;
import org.mlir4j.llvm.attribute.ConstantRangeAttr;
import org.mlir4j.llvm.attribute.MemoryEffectsAttr;
import org.mlir4j.llvm.attribute.TargetFeaturesAttr;
import org.mlir4j.llvm.attribute.VScaleRangeAttr;
import org.mlir4j.llvm.spelling.AttributeWords;
import org.mlir4j.llvm.spelling.EnumWords;
import org.mlir4j.llvm.spelling.MemoryWords;

/**
 * The attributes of functions, calls and their parameters. Each is written with a space before it.
 */
final class Attributes {
  private Attributes() {}

  private static final Set<String> PARAMETERS = new HashSet<>(AttributeWords.OF_PARAMETERS);

  /** The text of each property that is only there or not. */
  private static final Map<String, String> FLAGS = new HashMap<>();

  static {
    Collections.addAll(
        PARAMETERS,
        "dead_on_return",
        "dead_on_unwind",
        "immarg",
        "swiftasync",
        "swifterror",
        "swiftself",
        "writable");
    for (Map.Entry<String, String> flag : AttributeWords.FLAGS.entrySet()) {
      FLAGS.put(flag.getValue(), flag.getKey());
    }
    for (Map.Entry<String, String> mode : AttributeWords.ARM_MODES.entrySet()) {
      FLAGS.put(mode.getValue(), Quoting.string(mode.getKey()));
    }
  }

  /** Those of the parameter or the result at a position. */
  static void parameter(Section section, @Nullable List<DictionaryAttr> all, int position) {
    if (all != null && position < all.size()) {
      for (NamedAttribute entry : all.get(position).entries()) {
        String name = entry.name().value();
        if (name.startsWith("llvm.") && PARAMETERS.contains(name.substring("llvm.".length()))) {
          parameter(section, name.substring("llvm.".length()), entry.value());
        }
      }
    }
  }

  private static void parameter(Section section, String name, Attribute value) {
    Text out = section.out.put(' ').put(name.equals("nocapture") ? "captures(none)" : name);
    if (value instanceof TypeAttr type) {
      out.put('(').put(section.types.of(type.value())).put(')');
    } else if (value instanceof IntegerAttr number) {
      boolean bare = name.equals("align");
      out.put(bare ? ' ' : '(').put(number.value().toString(false)).putIf(!bare, ")");
    } else if (value instanceof ConstantRangeAttr range) {
      out.put("(i")
          .put(range.lower().value().width())
          .put(' ')
          .put(range.lower().value().toString(true))
          .put(", ")
          .put(range.upper().value().toString(true))
          .put(')');
    } else if (!(value instanceof UnitAttr)) {
      throw MlirException.of("'llvm.%s' cannot be %s", name, value);
    }
  }

  /** Those that the properties of a function or a call stand for. */
  static void function(Text out, Operation op, boolean isDeclaration) {
    List<PropertyField> properties = op.definition().properties();
    for (int i = 0; i < properties.size(); i++) {
      Attribute value = op.propertyAt(i);
      String text = value == null ? null : property(properties.get(i).name(), value, isDeclaration);
      if (text != null) {
        out.put(' ').put(text);
      }
    }
  }

  private static @Nullable String property(String name, Attribute value, boolean isDeclaration) {
    if (value instanceof TargetFeaturesAttr target) {
      return pair(name, String.join(",", target.features()));
    }
    if (value instanceof MemoryEffectsAttr access) {
      return "memory("
          + MemoryWords.of(
              List.of(
                  access.other(),
                  access.argMem(),
                  access.inaccessibleMem(),
                  access.errnoMem(),
                  access.targetMem0(),
                  access.targetMem1()))
          + ")";
    }
    String flag = FLAGS.get(name);
    return flag != null || isDeclaration ? flag : ofDefinition(name, value);
  }

  /** For the properties that only say how to compile a body. */
  private static @Nullable String ofDefinition(String name, Attribute value) {
    if (value instanceof VScaleRangeAttr range) {
      return "vscale_range("
          + range.minRange().longValue()
          + ","
          + range.maxRange().longValue()
          + ")";
    }
    if (value instanceof StringAttr text
        && AttributeWords.STRINGS.contains(name.replace('_', '-'))) {
      return pair(name, text.value());
    }
    return value instanceof IntegerAttr && AttributeWords.BOOLEANS.contains(name.replace('_', '-'))
        ? pair(name, String.valueOf(!value.isZero()))
        : null;
  }

  /** A string attribute that is named as a property is. */
  static String pair(String property, String value) {
    return Quoting.string(property.replace('_', '-')) + "=" + Quoting.string(value);
  }

  static String convention(CallingConvention convention) {
    if (convention == CallingConvention.C) {
      return "";
    }
    return switch (convention) {
      // LLVM has no name for these.
      case HIPE, HHVM, HHVM_C, AVR_BUILTIN, MSP430_BUILTIN, WASM_EMSCRIPTEN_INVOKE, M68K_INTR ->
          " cc " + convention.number();
      default -> " " + EnumWords.of(convention);
    };
  }

  /** The attributes of the parameters or results, if the op has such a property. */
  static @Nullable List<DictionaryAttr> dictionaries(Operation op, String property) {
    int index = op.definition().propertyIndex(property);
    return index < 0 ? null : op.definition().propertyAt(index).decode(op.propertyAt(index));
  }
}
