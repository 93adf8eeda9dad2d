package org.mlir4j.ir.text;

import java.util.ArrayList;
import java.util.List;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.OpState;
import org.mlir4j.ir.Region;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.attribute.ArrayAttr;
import org.mlir4j.ir.attribute.DictionaryAttr;
import org.mlir4j.ir.attribute.NamedAttribute;
import org.mlir4j.ir.attribute.StringAttr;
import org.mlir4j.ir.attribute.TypeAttr;
import org.mlir4j.ir.trait.FunctionLike;
import org.mlir4j.ir.type.FunctionType;

/**
 * The custom form that function-like ops share: {@code private @f(%a: i32) -> i32 attributes {...}
 * {...}}.
 */
public final class FunctionSyntax {
  private static final List<String> SPELLED =
      List.of("sym_name", "sym_visibility", "function_type", "arg_attrs", "res_attrs");

  private FunctionSyntax() {}

  /**
   * A signature as it was read. It has {@code arguments} if they are named, and is variadic if they
   * end in {@code ...}.
   */
  public record Signature(
      List<Argument> arguments, List<Type> inputs, List<Type> results, boolean isVariadic) {}

  /** Reads it. */
  public static void parse(OpParser in, OpState state) {
    if (in.at("private") || in.at("public") || in.at("nested")) {
      state.setAttribute("sym_visibility", in.name());
    }
    state.setAttribute("sym_name", in.symbolName());
    Signature signature = parseSignature(in, state, false);
    state.setAttribute(
        "function_type",
        TypeAttr.get(FunctionType.get(in.context, signature.inputs, signature.results)));
    if (in.accept("attributes")) {
      List<NamedAttribute> entries = in.dictionary();
      for (NamedAttribute entry : entries) {
        if (SPELLED.subList(0, 3).contains(entry.name().value())) {
          throw MlirException.of(
              "%s follows from the signature, and cannot stand among the attributes", entry.name());
        }
      }
      state.adoptAttributes(entries);
    }
    state.addRegion(parseBody(in, signature));
  }

  /** Reads {@code (inputs) -> results}, and gives the op the attributes that stand among them. */
  public static Signature parseSignature(OpParser in, OpState state, boolean allowsVariadic) {
    List<Argument> arguments = new ArrayList<>(4);
    List<DictionaryAttr> inputAttributes = new ArrayList<>(4);
    List<DictionaryAttr> resultAttributes = new ArrayList<>(0);
    List<Type> inputs = new ArrayList<>(4);
    boolean variadic = false;
    in.expect('(');
    for (boolean more = !in.at(')'); more; more = !variadic && in.accept(',')) {
      variadic = allowsVariadic && in.accept("...");
      if (!variadic) {
        inputs.add(input(in, arguments, inputAttributes));
      }
    }
    if (!in.accept(')')) {
      throw in.expected(variadic ? "')'" : "',' or ')'");
    }
    List<Type> results =
        !in.accept("->")
            ? List.of()
            : in.at('(')
                ? in.delimited('(', () -> attributed(in, resultAttributes), ')')
                : List.of(in.type());
    store(state, "arg_attrs", inputAttributes);
    store(state, "res_attrs", resultAttributes);
    return new Signature(arguments, inputs, results, variadic);
  }

  /** Reads a function's body if one is next. If not, the region is empty. */
  public static Region parseBody(OpParser in, Signature signature) {
    return in.at('{') ? body(in, signature.arguments) : new Region();
  }

  private static Type input(
      OpParser in, List<Argument> arguments, List<DictionaryAttr> attributes) {
    if (!attributes.isEmpty() && in.atOperand() == arguments.isEmpty()) {
      throw in.error("either all arguments have names or none has");
    }
    if (!in.atOperand()) {
      Type type = attributed(in, attributes);
      TrailingLocation.read(in);
      return type;
    }
    Argument argument = in.typedArgument(true);
    arguments.add(argument);
    attributes.add(
        argument.attributes.isEmpty()
            ? in.context.emptyDictionary()
            : DictionaryAttr.get(in.context, argument.attributes));
    return argument.type;
  }

  private static Type attributed(OpParser in, List<DictionaryAttr> attributes) {
    Type type = in.type();
    attributes.add(
        in.at('{')
            ? DictionaryAttr.get(in.context, in.dictionary())
            : in.context.emptyDictionary());
    return type;
  }

  private static void store(OpState state, String name, List<DictionaryAttr> attributes) {
    ArrayAttr stored = FunctionLike.stored(attributes);
    if (stored != null) {
      state.setAttribute(name, stored);
    }
  }

  private static Region body(OpParser in, List<Argument> arguments) {
    int start = in.position;
    Region body = in.region(arguments);
    if (body.isEmpty()) {
      throw in.errorAt(start, "a function's body cannot be empty");
    }
    return body;
  }

  /** Writes it. */
  public static void print(OpPrinter out, FunctionLike function) {
    out.print(' ');
    if (function.op().attribute("sym_visibility") instanceof StringAttr visibility) {
      out.print(visibility.value()).print(' ');
    }
    out.printSymbolName(function.symbolName());
    printSignature(out, function, false);
    out.printAttributesWithKeyword(function.op(), SPELLED);
    printBody(out, function);
  }

  /** Writes {@code (inputs) -> results}, with the arguments' names if there is a body. */
  public static void printSignature(OpPrinter out, FunctionLike function, boolean variadic) {
    out.print('(');
    FunctionType signature = function.signature();
    List<DictionaryAttr> attributes = function.argumentAttributes();
    for (int i = 0; i < signature.inputs().size(); i++) {
      out.print(i == 0 ? "" : ", ");
      if (function.isDeclaration()) {
        printAttributed(out, signature.inputs().get(i), attributes.get(i));
      } else {
        out.printArgument(function.functionBody().entry().argument(i), attributes.get(i).entries());
      }
    }
    out.print(!variadic ? ")" : signature.inputs().isEmpty() ? "...)" : ", ...)");
    printResults(out, signature.results(), function.resultAttributes());
  }

  /**
   * Writes the type of a call, with attributes on as many of its inputs and results as are given.
   */
  public static void printCallSignature(
      OpPrinter out,
      List<Type> inputs,
      List<DictionaryAttr> inputAttributes,
      List<Type> results,
      List<DictionaryAttr> resultAttributes) {
    out.print('(');
    printAttributed(out, inputs, inputAttributes);
    out.print(results.isEmpty() ? ") -> ()" : ")");
    printResults(out, results, resultAttributes);
  }

  /** Writes a function's body after a space, if it has one. */
  public static void printBody(OpPrinter out, FunctionLike function) {
    if (!function.isDeclaration()) {
      out.print(' ').printRegion(function.functionBody(), false, true);
    }
  }

  private static void printResults(
      OpPrinter out, List<Type> results, List<DictionaryAttr> attributes) {
    if (results.isEmpty()) {
      return;
    }
    boolean bare =
        results.size() == 1
            && !(results.getFirst() instanceof FunctionType)
            && (attributes.isEmpty() || attributes.getFirst().isEmpty());
    printAttributed(out.print(bare ? " -> " : " -> ("), results, attributes);
    out.print(bare ? "" : ")");
  }

  private static void printAttributed(
      Printer out, List<Type> types, List<DictionaryAttr> attributes) {
    for (int i = 0; i < types.size(); i++) {
      Type type = types.get(i);
      printAttributed(
          out.print(i == 0 ? "" : ", "),
          type,
          i < attributes.size() ? attributes.get(i) : type.context().emptyDictionary());
    }
  }

  private static void printAttributed(Printer out, Type type, DictionaryAttr attributes) {
    out.print(type);
    if (!attributes.isEmpty()) {
      out.print(' ').printDictionary(attributes.entries());
    }
  }
}
