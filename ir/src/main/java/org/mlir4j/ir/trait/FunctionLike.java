package org.mlir4j.ir.trait;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.Dialect;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Region;
import org.mlir4j.ir.Remaining;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.attribute.ArrayAttr;
import org.mlir4j.ir.attribute.DictionaryAttr;
import org.mlir4j.ir.attribute.NamedAttribute;
import org.mlir4j.ir.attribute.TypeAttr;
import org.mlir4j.ir.location.Location;
import org.mlir4j.ir.type.FunctionType;
import org.mlir4j.schema.Verify;

/**
 * The op is a named function with one region. Its type is in {@code function_type}, and the
 * attributes of its arguments and results are in {@code arg_attrs} and {@code res_attrs}.
 */
public interface FunctionLike extends Symbol, Callable {
  /**
   * The types it takes and gives. Override this and {@link #setSignature} if it stores another kind
   * of type.
   */
  default FunctionType signature() {
    return (FunctionType) ((TypeAttr) requireNonNull(op().attribute("function_type"))).value();
  }

  /** Sets {@link #signature()}, and nothing else. */
  default void setSignature(FunctionType signature) {
    op().setAttribute("function_type", TypeAttr.get(signature));
  }

  /** The body, which is empty in a declaration. */
  default Region functionBody() {
    return op().regionAt(0);
  }

  @Override
  default boolean isDeclaration() {
    return functionBody().isEmpty();
  }

  @Override
  default @Nullable Region callableRegion() {
    return isDeclaration() ? null : functionBody();
  }

  /** Whether the body may have arguments after those of the signature. */
  default boolean allowsFurtherArguments() {
    return false;
  }

  /** The attributes of each argument. */
  default List<DictionaryAttr> argumentAttributes() {
    return attributesOf("arg_attrs", signature().inputs().size());
  }

  /** The attributes of each result. */
  default List<DictionaryAttr> resultAttributes() {
    return attributesOf("res_attrs", signature().results().size());
  }

  /** Sets {@link #argumentAttributes()}. */
  default void setArgumentAttributes(List<DictionaryAttr> attributes) {
    op().setAttribute("arg_attrs", stored(attributes));
  }

  /** Sets {@link #resultAttributes()}. */
  default void setResultAttributes(List<DictionaryAttr> attributes) {
    op().setAttribute("res_attrs", stored(attributes));
  }

  /** Adds an argument to the signature and the body. Calls are the caller's to update. */
  default void insertArgument(
      int position, Type type, DictionaryAttr attributes, Location location) {
    setArgumentAttributes(inserted(argumentAttributes(), position, attributes));
    setSignature(signature().withInputs(inserted(signature().inputs(), position, type)));
    if (!isDeclaration()) {
      functionBody().entry().insertArgument(position, type, location);
    }
  }

  /** Removes unused arguments from the signature and the body. Calls are the caller's to update. */
  default void eraseArguments(BitSet positions) {
    if (!isDeclaration()) {
      functionBody().entry().eraseArguments(positions);
    }
    setArgumentAttributes(Remaining.of(argumentAttributes(), positions));
    setSignature(signature().withInputs(Remaining.of(signature().inputs(), positions)));
  }

  /** Adds a result to the signature. Returns and calls are the caller's to update. */
  default void insertResult(int position, Type type, DictionaryAttr attributes) {
    setResultAttributes(inserted(resultAttributes(), position, attributes));
    setSignature(signature().withResults(inserted(signature().results(), position, type)));
  }

  /** Removes results from the signature. Returns and calls are the caller's to update. */
  default void eraseResults(BitSet positions) {
    setResultAttributes(Remaining.of(resultAttributes(), positions));
    setSignature(signature().withResults(Remaining.of(signature().results(), positions)));
  }

  /** Throws unless the operands of an op that returns from it have the types of its results. */
  default void verifyReturn(Operation exit) {
    List<Type> results = signature().results();
    if (!Value.haveTypes(exit.allOperands(), results)) {
      throw exit.error(
          "it returns %s, but @%s gives %s", exit.operandTypes(), symbolName().value(), results);
    }
  }

  /** How a list of dictionaries is stored: not at all when each is empty. */
  static @Nullable ArrayAttr stored(List<DictionaryAttr> attributes) {
    for (int i = 0; i < attributes.size(); i++) {
      if (!attributes.get(i).isEmpty()) {
        return ArrayAttr.get(attributes.get(i).context(), attributes);
      }
    }
    return null;
  }

  private List<DictionaryAttr> attributesOf(String name, int count) {
    return op().attribute(name) instanceof ArrayAttr array
        ? array.elements().stream().map(DictionaryAttr.class::cast).toList()
        : Collections.nCopies(count, op().context().emptyDictionary());
  }

  private static <T> List<T> inserted(List<T> list, int position, T added) {
    List<T> longer = new ArrayList<>(list);
    longer.add(position, added);
    return longer;
  }

  /** The body and the attributes fit the signature. */
  @Verify
  static void verify(FunctionLike function) {
    FunctionType signature = function.signature();
    verifyAttributes(function.op(), "arg_attrs", signature.inputs());
    verifyAttributes(function.op(), "res_attrs", signature.results());
    if (!function.isDeclaration()
        && !Value.haveTypes(parameters(function, signature), signature.inputs())) {
      throw function
          .op()
          .error(
              "its body takes %s, but its type says %s",
              function.functionBody().entry().argumentTypes(), signature.inputs());
    }
  }

  private static List<Value> parameters(FunctionLike function, FunctionType signature) {
    List<Value> all = function.functionBody().entry().arguments();
    return function.allowsFurtherArguments()
        ? all.subList(0, Math.min(all.size(), signature.inputs().size()))
        : all;
  }

  private static void verifyAttributes(Operation op, String name, List<Type> types) {
    int count = types.size();
    Attribute stored = op.attribute(name);
    if (stored == null) {
      return;
    }
    if (!(stored instanceof ArrayAttr array)
        || array.size() != count
        || !array.elements().stream().allMatch(DictionaryAttr.class::isInstance)) {
      throw op.error("'%s' must be a list of %s dictionaries", name, count);
    }
    for (int i = 0; i < count; i++) {
      for (NamedAttribute entry : ((DictionaryAttr) array.elements().get(i)).entries()) {
        int dot = entry.name().value().indexOf('.');
        if (dot < 0) {
          throw op.error(
              "attribute %s of an argument or result needs a dialect prefix", entry.name());
        }
        Dialect dialect = op.context().catalog().dialect(entry.name().value().substring(0, dot));
        if (dialect != null) {
          dialect.verifyParameterAttribute(op, types.get(i), name.equals("res_attrs"), entry);
        }
      }
    }
  }
}
