package org.mlir4j.llvm.exporter;

import java.util.List;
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
import org.mlir4j.llvm.attribute.ModRef;
import org.mlir4j.llvm.attribute.TargetFeaturesAttr;
import org.mlir4j.llvm.attribute.VScaleRangeAttr;

/**
 * The attributes of functions, calls and their parameters. Each is written with a space before it.
 */
final class Attributes {
  private Attributes() {}

  private static final Set<String> PARAMETERS =
      Set.of(
          """
          align alignstack allocalign allocptr byref byval dead_on_return dead_on_unwind dereferenceable
          dereferenceable_or_null elementtype immarg inalloca inreg nest noalias nocapture nofree nonnull
          noundef preallocated range readnone readonly returned signext sret swiftasync swifterror
          swiftself writable writeonly zeroext\
          """
              .split("\\s+"));

  /** The properties that only say how to compile a body. */
  private static final Set<String> OF_DEFINITIONS =
      Set.of(
          "target_cpu",
          "tune_cpu",
          "reciprocal_estimates",
          "prefer_vector_width",
          "vscale_range",
          "no_infs_fp_math",
          "no_nans_fp_math",
          "no_signed_zeros_fp_math",
          "denormal_fp_math",
          "denormal_fp_math_f32",
          "fp_contract",
          "instrument_function_entry",
          "instrument_function_exit");

  private static final List<String> MEMORY_KINDS =
      List.of("", "argmem", "inaccessiblemem", "errnomem", "target_mem0", "target_mem1");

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
      String text =
          value == null || (isDeclaration && OF_DEFINITIONS.contains(properties.get(i).name()))
              ? null
              : property(properties.get(i).name(), value);
      if (text != null) {
        out.put(' ').put(text);
      }
    }
  }

  private static @Nullable String property(String name, Attribute value) {
    return switch (name) {
      case "convergent", "no_inline", "always_inline", "inline_hint", "no_unwind", "will_return" ->
          name.replace("_", "");
      case "optimize_none" -> "optnone";
      case "arm_streaming" -> "\"aarch64_pstate_sm_enabled\"";
      case "arm_locally_streaming" -> "\"aarch64_pstate_sm_body\"";
      case "arm_streaming_compatible" -> "\"aarch64_pstate_sm_compatible\"";
      case "arm_new_za", "arm_in_za", "arm_out_za", "arm_inout_za", "arm_preserves_za" ->
          Quoting.string(name.replace("arm", "aarch64"));
      case "target_cpu",
          "tune_cpu",
          "reciprocal_estimates",
          "prefer_vector_width",
          "denormal_fp_math",
          "denormal_fp_math_f32",
          "fp_contract",
          "instrument_function_entry",
          "instrument_function_exit" ->
          pair(name, ((StringAttr) value).value());
      case "no_infs_fp_math", "no_nans_fp_math", "no_signed_zeros_fp_math" ->
          pair(name, String.valueOf(!value.isZero()));
      case "target_features" ->
          pair(name, String.join(",", ((TargetFeaturesAttr) value).features()));
      case "memory_effects" -> {
        MemoryEffectsAttr access = (MemoryEffectsAttr) value;
        yield "memory("
            + memory(
                List.of(
                    access.other(),
                    access.argMem(),
                    access.inaccessibleMem(),
                    access.errnoMem(),
                    access.targetMem0(),
                    access.targetMem1()))
            + ")";
      }
      case "vscale_range" ->
          "vscale_range("
              + ((VScaleRangeAttr) value).minRange().longValue()
              + ","
              + ((VScaleRangeAttr) value).maxRange().longValue()
              + ")";
      default -> null;
    };
  }

  /** A string attribute that is named as a property is. */
  static String pair(String property, String value) {
    return Quoting.string(property.replace('_', '-')) + "=" + Quoting.string(value);
  }

  /** The arguments of {@code memory}: the access to other memory first. */
  static String memory(List<ModRef> accesses) {
    StringBuilder text = new StringBuilder(accesses.getFirst().keyword());
    for (int i = 1; i < accesses.size(); i++) {
      if (accesses.get(i) != accesses.getFirst()) {
        text.append(", ")
            .append(MEMORY_KINDS.get(i))
            .append(": ")
            .append(accesses.get(i).keyword());
      }
    }
    return text.toString();
  }

  static String convention(CallingConvention convention) {
    if (convention == CallingConvention.C) {
      return "";
    }
    String word = convention.keyword();
    return " "
        + switch (convention) {
          case GHC -> "ghccc";
          case HIPE -> "cc 11";
          case HHVM -> "cc 81";
          case HHVM_C -> "cc 82";
          case AVR_BUILTIN -> "cc 86";
          case MSP430_BUILTIN -> "cc 94";
          case WASM_EMSCRIPTEN_INVOKE -> "cc 99";
          case M68K_INTR -> "cc 101";
          case AARCH64_VECTORCALL -> "aarch64_vector_pcs";
          case AARCH64_SVE_VECTORCALL -> "aarch64_sve_vector_pcs";
          default ->
              word.startsWith("ptx") || word.startsWith("spir") || word.startsWith("amdgpu")
                  ? word.substring(0, word.length() - 2)
                  : word;
        };
  }

  /** The attributes of the parameters or results, if the op has such a property. */
  static @Nullable List<DictionaryAttr> dictionaries(Operation op, String property) {
    int index = op.definition().propertyIndex(property);
    return index < 0 ? null : op.definition().propertyAt(index).decode(op.propertyAt(index));
  }
}
