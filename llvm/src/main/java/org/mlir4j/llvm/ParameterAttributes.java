package org.mlir4j.llvm;

import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.attribute.IntegerAttr;
import org.mlir4j.ir.attribute.NamedAttribute;
import org.mlir4j.ir.attribute.TypeAttr;
import org.mlir4j.ir.attribute.UnitAttr;
import org.mlir4j.ir.type.IntegerType;
import org.mlir4j.llvm.type.LlvmType;
import org.mlir4j.llvm.type.PointerType;

/** The rules for {@code llvm.} attributes on the arguments and results of functions. */
final class ParameterAttributes {
  private ParameterAttributes() {}

  private static final Set<String> ARGUMENTS_ONLY =
      Set.of(
          "allocalign",
          "allocptr",
          "alignstack",
          "byref",
          "byval",
          "inalloca",
          "nest",
          "nocapture",
          "nofree",
          "preallocated",
          "readnone",
          "readonly",
          "returned",
          "sret",
          "writeonly");

  /** What an attribute holds, and the types that it can stand on. */
  private record Rule(Class<? extends Attribute> value, Class<? extends Type> on) {}

  private static @Nullable Rule ruleFor(String name) {
    return switch (name) {
      case "nest",
          "noalias",
          "nocapture",
          "nofree",
          "nonnull",
          "readnone",
          "readonly",
          "writeonly" ->
          new Rule(UnitAttr.class, PointerType.class);
      case "byref", "byval", "elementtype", "inalloca", "preallocated", "sret" ->
          new Rule(TypeAttr.class, PointerType.class);
      case "align", "dereferenceable", "dereferenceable_or_null" ->
          new Rule(IntegerAttr.class, PointerType.class);
      case "signext", "zeroext" -> new Rule(UnitAttr.class, IntegerType.class);
      case "inreg", "noundef", "returned" -> new Rule(UnitAttr.class, Type.class);
      case "alignstack" -> new Rule(IntegerAttr.class, Type.class);
      default -> null;
    };
  }

  static void verify(Operation function, Type type, boolean isResult, NamedAttribute attribute) {
    String name = attribute.name().value().substring("llvm.".length());
    Rule rule = ruleFor(name);
    if (isResult && ARGUMENTS_ONLY.contains(name)) {
      throw function.error("a result cannot have 'llvm.%s'", name);
    }
    if (rule != null && !rule.value.isInstance(attribute.value())) {
      throw function.error(
          "'llvm.%s' takes %s",
          name,
          rule.value == UnitAttr.class
              ? "no value"
              : rule.value == TypeAttr.class ? "a type" : "an integer");
    }
    if (rule != null && !rule.on.isInstance(type) && LlvmType.isCompatible(type)) {
      throw function.error(
          "'llvm.%s' stands on %s, not on %s",
          name, rule.on == PointerType.class ? "a pointer" : "an integer", type);
    }
  }
}
