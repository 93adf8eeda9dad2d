package org.mlir4j.dialects.dlti;

import java.util.Set;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.attribute.DenseElementsAttr;
import org.mlir4j.ir.attribute.IntegerAttr;
import org.mlir4j.ir.attribute.StringAttr;
import org.mlir4j.ir.attribute.TypeAttr;
import org.mlir4j.ir.builtin.ModuleOp;
import org.mlir4j.ir.type.FloatType;
import org.mlir4j.ir.type.IndexType;
import org.mlir4j.ir.type.IntegerType;

/** The rules for the data layout of a module. */
final class ModuleLayout {
  private static final String ENDIANNESS = "dlti.endianness";
  private static final Set<String> FREE_KEYS =
      Set.of(
          "dlti.alloca_memory_space",
          "dlti.default_memory_space",
          "dlti.function_pointer_alignment",
          "dlti.global_memory_space",
          "dlti.legal_int_widths",
          "dlti.mangling_mode",
          "dlti.program_memory_space",
          "dlti.stack_alignment");

  private ModuleLayout() {}

  static void verify(ModuleOp module, DataLayoutSpecAttr spec) {
    for (DataLayoutEntryAttr entry : spec.entries()) {
      if (entry.key() instanceof TypeAttr type) {
        verifyType(module, type.value(), entry.value());
      } else {
        verifyName(module, ((StringAttr) entry.key()).value(), entry.value());
        verifyAgreement(module, entry);
      }
    }
  }

  private static void verifyType(ModuleOp module, Type type, Attribute layout) {
    if (type instanceof IndexType) {
      if (!(layout instanceof IntegerAttr)) {
        throw module.error("the layout of index must be its width, not %s", layout);
      }
    } else if (type instanceof IntegerType || type instanceof FloatType) {
      if (!(layout instanceof DenseElementsAttr bits
          && bits.elementType().isSignlessInteger(64)
          && bits.type().elementCount() >= 1
          && bits.type().elementCount() <= 2)) {
        throw module.error(
            "the layout of %s must be one or two alignments, as dense elements of type i64", type);
      }
      if (Long.compareUnsigned(
              bits.integerAt(bits.type().elementCount() - 1).longValue(),
              bits.integerAt(0).longValue())
          < 0) {
        throw module.error("the preferred alignment of %s is below the one it needs", type);
      }
    } else if (type instanceof LaidOutType own) {
      own.verifyLayout(layout);
    } else {
      throw module.error("type %s takes no layout", type);
    }
  }

  private static void verifyName(ModuleOp module, String name, Attribute value) {
    if (name.equals(ENDIANNESS)) {
      if (!(value instanceof StringAttr order && Set.of("big", "little").contains(order.value()))) {
        throw module.error("\"%s\" must be \"big\" or \"little\", not %s", name, value);
      }
    } else if (name.startsWith("builtin.")
        || (name.startsWith("dlti.") && !FREE_KEYS.contains(name))) {
      throw module.error("a data layout has no entry \"%s\"", name);
    }
  }

  private static void verifyAgreement(ModuleOp module, DataLayoutEntryAttr entry) {
    for (ModuleOp outer = module.ancestor(ModuleOp.class);
        outer != null;
        outer = outer.ancestor(ModuleOp.class)) {
      Attribute other =
          outer.attribute(Dlti.DATA_LAYOUT) instanceof DataLayoutSpecAttr spec
              ? spec.lookup(entry.key())
              : null;
      if (other == entry.value()) {
        return;
      }
      if (other != null) {
        throw module
            .error(
                "its data layout has %s = %s, but one around it has %s",
                entry.key(), entry.value(), other)
            .note(outer.location(), "that layout is here");
      }
    }
  }
}
