package org.mlir4j.llvm.type;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.definition.As;
import org.mlir4j.ir.text.Parser;
import org.mlir4j.ir.text.Printer;
import org.mlir4j.ir.type.FunctionType;
import org.mlir4j.llvm.Llvm;
import org.mlir4j.schema.Parse;
import org.mlir4j.schema.Property;
import org.mlir4j.schema.TypeDef;

/** What a function takes and returns. */
@TypeDef("llvm.func")
public abstract class LlvmFunctionType extends LlvmType {
  private @Nullable FunctionType signature;

  /** The result, or a {@link VoidType}. */
  @Property
  public abstract Type returnType();

  @Property
  public abstract List<Type> parameters();

  @Property(As.Bool.class)
  public abstract boolean isVariadic();

  /** The type. */
  public static LlvmFunctionType get(
      Type returnType, List<? extends Type> parameters, boolean isVariadic) {
    return Llvm.llvmFunctionType(
        returnType.context(), returnType, List.copyOf(parameters), isVariadic);
  }

  /** The type with these parameters and at most one result. */
  public static LlvmFunctionType get(
      Context context,
      List<? extends Type> parameters,
      List<? extends Type> results,
      boolean isVariadic) {
    if (results.size() > 1) {
      throw MlirException.of(
          "a function of the llvm dialect has at most one result, not %s", results.size());
    }
    return get(
        results.isEmpty() ? VoidType.get(context) : results.getFirst(), parameters, isVariadic);
  }

  /** The parameters and the result as a builtin type, in which void is no result. */
  public final FunctionType signature() {
    FunctionType known = signature;
    if (known == null) {
      known =
          FunctionType.get(
              context(),
              parameters(),
              returnType() instanceof VoidType ? List.of() : List.of(returnType()));
      signature = known;
    }
    return known;
  }

  @Override
  public List<Type> parts() {
    return Stream.concat(Stream.of(returnType()), parameters().stream()).toList();
  }

  @Override
  public void verifySelf() {
    if (returnType() instanceof LlvmFunctionType
        || returnType() instanceof MetadataType
        || returnType() instanceof LabelType) {
      throw MlirException.of("a function cannot return %s", returnType());
    }
    for (Type parameter : parameters()) {
      if (parameter instanceof VoidType || parameter instanceof LlvmFunctionType) {
        throw MlirException.of("a function cannot take %s", parameter);
      }
    }
  }

  @Parse
  static LlvmFunctionType parse(Parser in) {
    in.expect('<');
    Type result = parseInner(in);
    in.expect('(');
    List<Type> parameters = new ArrayList<>();
    boolean variadic = false;
    for (boolean more = !in.at(')'); more; more = !variadic && in.accept(',')) {
      variadic = in.accept("...");
      if (!variadic) {
        parameters.add(parseInner(in));
      }
    }
    in.expect(')');
    in.expect('>');
    return get(result, parameters, variadic);
  }

  @Override
  public void printSyntax(Printer out) {
    printInner(out.print('<'), returnType());
    out.print(" (")
        .printSeparated(parameters(), type -> printInner(out, type))
        .print(!isVariadic() ? ")>" : parameters().isEmpty() ? "...)>" : ", ...)>");
  }
}
