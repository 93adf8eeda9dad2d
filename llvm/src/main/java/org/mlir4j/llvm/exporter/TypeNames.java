package org.mlir4j.llvm.exporter;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.Nesting;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.attribute.StringAttr;
import org.mlir4j.ir.type.FloatType;
import org.mlir4j.ir.type.IntegerType;
import org.mlir4j.ir.type.VectorType;
import org.mlir4j.llvm.type.ArrayType;
import org.mlir4j.llvm.type.LlvmFunctionType;
import org.mlir4j.llvm.type.LlvmType;
import org.mlir4j.llvm.type.PointerType;
import org.mlir4j.llvm.type.PpcFp128Type;
import org.mlir4j.llvm.type.StructType;
import org.mlir4j.llvm.type.TargetExtensionType;

/** The text of types, each spelled once, and the identified structs among them. */
final class TypeNames {
  private static final int RECENT = 16;

  private final @Nullable Type[] recent = new Type[RECENT];
  private final byte[][] recentBytes = new byte[RECENT][];
  private int oldest = -1;
  private final IdentityHashMap<Type, String> spelled = new IdentityHashMap<>();
  private final Set<StructType> seen = new HashSet<>();
  private final List<StructType> structs = new ArrayList<>();

  /** As {@link #of}, for the types of most instructions. */
  byte[] bytesOf(Type type) {
    for (int i = 0; i < RECENT; i++) {
      if (recent[i] == type) {
        return recentBytes[i];
      }
    }
    oldest = (oldest + 1) % RECENT;
    recentBytes[oldest] = Text.ascii(of(type));
    recent[oldest] = type;
    return recentBytes[oldest];
  }

  String of(Type type) {
    String text = spelled.get(type);
    if (text == null) {
      StringBuilder out = new StringBuilder();
      spell(type, out, 0);
      text = out.toString();
      spelled.put(type, text);
    }
    return text;
  }

  /** Takes over the structs that another has met. */
  void include(TypeNames other) {
    other.structs.forEach(this::meet);
  }

  private void meet(StructType struct) {
    if (seen.add(struct)) {
      structs.add(struct);
    }
  }

  /** Defines the structs that were met, and those in their fields. */
  void define(Text out) {
    for (int i = 0; i < structs.size(); i++) {
      StructType struct = structs.get(i);
      StringBuilder body = new StringBuilder();
      if (struct.isOpaque()) {
        body.append("opaque");
      } else {
        spellFields(struct, body, 0);
      }
      out.putIf(i == 0, "\n").put(of(struct)).put(" = type ").put(body.toString()).put('\n');
    }
  }

  @SuppressWarnings("IfChainToSwitch") // A pattern switch is slow until C2 compiles it.
  private void spell(Type type, StringBuilder out, int depth) {
    if (Nesting.exceedsLimit(depth)) {
      throw MlirException.of("a type nests more than %s deep", Nesting.LIMIT);
    }
    if (type instanceof ArrayType array) {
      spell(array.elementType(), out.append('[').append(array.length()).append(" x "), depth + 1);
      out.append(']');
    } else if (type instanceof VectorType vector && LlvmType.isVector(type)) {
      out.append(vector.isScalable(0) ? "<vscale x " : "<")
          .append(vector.size(0))
          .append(" x ")
          .append(of(vector.elementType()))
          .append('>');
    } else if (type instanceof StructType struct) {
      StringAttr name = struct.name();
      if (name == null) {
        spellFields(struct, out, depth);
      } else {
        out.append('%').append(Quoting.name(name));
        meet(struct);
      }
    } else if (type instanceof LlvmFunctionType function) {
      spell(function.returnType(), out, depth + 1);
      spellAll(function.parameters(), out.append(" ("), depth);
      out.append(
          !function.isVariadic() ? ")" : function.parameters().isEmpty() ? "...)" : ", ...)");
    } else if (type instanceof TargetExtensionType target) {
      out.append("target(").append(Quoting.string(target.name()));
      target.typeParameters().forEach(each -> spell(each, out.append(", "), depth + 1));
      target.integerParameters().forEach(each -> out.append(", ").append(each));
      out.append(')');
    } else {
      out.append(scalar(type));
    }
  }

  private void spellFields(StructType struct, StringBuilder out, int depth) {
    spellAll(struct.fields(), out.append(struct.isPacked() ? "<{ " : "{ "), depth);
    out.append(struct.isPacked() ? " }>" : " }");
  }

  private void spellAll(List<Type> types, StringBuilder out, int depth) {
    for (int i = 0; i < types.size(); i++) {
      spell(types.get(i), out.append(i == 0 ? "" : ", "), depth + 1);
    }
  }

  private static String scalar(Type type) {
    if (type.isSignlessInteger() && type.bitWidth() > 0) {
      return "i" + type.bitWidth();
    }
    if (type instanceof PointerType pointer) {
      return pointer.addressSpace() == 0 ? "ptr" : "ptr addrspace(" + pointer.addressSpace() + ")";
    }
    if (type instanceof FloatType real && LlvmType.isFloat(type)) {
      return switch (real.format()) {
        case BF16 -> "bfloat";
        case F16 -> "half";
        case F32 -> "float";
        case F64 -> "double";
        case F80 -> "x86_fp80";
        default -> "fp128";
      };
    }
    if (type instanceof LlvmType own) {
      return own.definition().name().substring("llvm.".length());
    }
    throw MlirException.of("LLVM IR has no type for %s", type);
  }

  /** How a type stands in the name of an overloaded intrinsic. */
  static String mangled(Type type) {
    // The common types come before the switch, whose first use takes milliseconds.
    if (type instanceof IntegerType) {
      return scalar(type);
    }
    if (type instanceof FloatType real) {
      return real.format().keyword();
    }
    if (type instanceof PointerType pointer) {
      return "p" + pointer.addressSpace();
    }
    return switch (type) {
      case VectorType vector ->
          (vector.isScalable(0) ? "nxv" : "v") + vector.size(0) + mangled(vector.elementType());
      case ArrayType array -> "a" + array.length() + mangled(array.elementType());
      case StructType struct -> {
        StringAttr name = struct.name();
        yield (name != null
                ? "s_" + name.value()
                : "sl_"
                    + struct.fields().stream()
                        .map(TypeNames::mangled)
                        .collect(Collectors.joining()))
            + "s";
      }

      case PpcFp128Type _ -> "ppcf128";
      case TargetExtensionType target ->
          "t"
              + target.name()
              + Stream.concat(
                      target.typeParameters().stream().map(TypeNames::mangled),
                      target.integerParameters().stream().map(String::valueOf))
                  .map("_"::concat)
                  .collect(Collectors.joining())
              + "t";
      default -> scalar(type);
    };
  }
}
