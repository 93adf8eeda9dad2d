package org.mlir4j.ods.cpp;

import java.util.List;
import java.util.StringJoiner;
import java.util.function.Predicate;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.Parametric;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Uniqued;
import org.mlir4j.ir.definition.By;
import org.mlir4j.ir.number.FloatFormat;
import org.mlir4j.ir.type.ComplexType;
import org.mlir4j.ir.type.FloatType;
import org.mlir4j.ir.type.IntegerType;
import org.mlir4j.ir.type.NoneType;
import org.mlir4j.ir.type.RankedTensorType;
import org.mlir4j.ir.type.VectorType;

/** The meaning of a call of one of the free functions that definitions use. */
record Functions(Translator in, Node node) {
  Term call() {
    String name = node.text();
    Predicate<Object> supplied = in.symbols.supplied(name);
    if (supplied != null) {
      return supplied(argument(0), supplied);
    }
    return switch (name) {
      case "isa", "isa_and_nonnull", "isa_and_present" -> isa(in, argument(0), node.names());
      case "cast" -> cast(in, argument(0), node.name(0));
      case "static_cast" -> argument(0);
      case "all_of", "any_of" ->
          in.quantified(Methods.sequence(in, argument(0)), node.child(1), name.equals("all_of"));
      case "equal" ->
          Operators.binary(
              "==", Methods.sequence(in, argument(0)), Methods.sequence(in, argument(1)));
      case "is_contained" -> contains(Methods.sequence(in, argument(0)), argument(1));
      case "is_sorted" ->
          numbers(argument(0))
              .<List<Long>>map(
                  Boolean.class,
                  "@.stream().sorted().toList().equals(" + argument(0).java() + ")",
                  list -> list.stream().sorted().toList().equals(list));
      case "ArrayRef", "SmallVector" ->
          node.children().size() == 1 && node.child(0).shape() == Node.Shape.LIST
              ? argument(0)
              : Operators.list(in.values(node.children()));
      case "getElementTypeOrSelf" ->
          typeOf(argument(0)).map(Type.class, "@.elementOrSelf()", Type::elementOrSelf);
      case "getI1SameShape" ->
          typeOf(argument(0))
              .map(
                  Type.class, "new By.BoolOfSameShape().apply(@)", new By.BoolOfSameShape()::apply);
      case "ShapedType::isDynamic", "ShapedType::isStatic" ->
          Operators.binary(
              name.endsWith("Dynamic") ? "==" : "!=",
              argument(0),
              in.variable("ShapedType::kDynamic"));
      case "IntegerType::get" ->
          node.children().size() == 2
              ? integerType(in, argument(1), "")
              : integerType(in, argument(1), node.child(2).text());
      case "VectorType::get", "RankedTensorType::get" -> shapedType(name.startsWith("Vector"));
      case "ComplexType::get" ->
          in.as(argument(0), Type.class).map(Type.class, "ComplexType.get(@)", ComplexType::get);
      default -> {
        if (!name.endsWith("::get")
            || node.children().isEmpty()
            || !argument(0).isA(Context.class)) {
          throw new NotUnderstood(name);
        }
        yield instance(
            in,
            name.substring(0, name.length() - "::get".length()),
            in.values(node.children().subList(1, node.children().size())));
      }
    };
  }

  private Term argument(int index) {
    return in.exact(node.child(index));
  }

  private Term numbers(Term list) {
    if (list.element() != Long.class) {
      throw new NotUnderstood(node.text());
    }
    return list;
  }

  private static Term supplied(Term subject, Predicate<Object> test) {
    return subject.map(Boolean.class, "supplied(@)", test::test);
  }

  private Term typeOf(Term term) {
    return term.isA(Type.class) ? term : Methods.typeOf(in, term);
  }

  private Term contains(Term list, Term member) {
    if (list.element() != member.type()) {
      throw new NotUnderstood(node.text());
    }
    return list.<List<?>, Object>with(
        member,
        Boolean.class,
        list.java() + ".contains(" + Operators.boxable(member) + ")",
        List::contains);
  }

  static Term isa(Translator in, Term subject, List<String> names) {
    if (names.size() != 1) {
      List<Node> tests =
          names.stream()
              .map(name ->
                  new Node(
                      Node.Shape.CALL,
                      "isa",
                      List.of(name),
                      List.of(new Node(Node.Shape.NAME, "$_self"))))
              .toList();
      return in.about(subject, new Node(Node.Shape.OPERATOR, "||", List.of(), tests));
    }
    String name = names.getFirst();
    Predicate<Object> supplied = in.symbols.supplied(name);
    Classes.Match match = Classes.find(in.symbols.isIntegerEnum(name) ? "IntegerAttr" : name);
    if (supplied != null) {
      return supplied(subject, supplied);
    }
    if (match == null) {
      String definition = in.symbols.definitionOf(name);
      if (definition == null || !(subject.isA(Uniqued.class) || subject.type().isInterface())) {
        throw new NotUnderstood(name);
      }
      in.noteDefinition(subject, definition);
      return subject.<Uniqued>map(
          Boolean.class,
          "Parametric.is(@, " + Term.quoted(definition) + ")",
          value -> Parametric.is(value, definition));
    }
    if (in.known(subject).definition() != null
        && match.kind() != Type.class
        && match.kind() != Attribute.class) {
      throw new NotUnderstood(name + " of a dialect's own");
    }
    Term narrowed = in.as(subject, match.kind());
    Term test = in.about(narrowed, CppReader.read(match.test()));
    return narrowed.with(test, Boolean.class, test.java(), (_, truth) -> truth);
  }

  static Term cast(Translator in, Term subject, String name) {
    Classes.Match match = Classes.find(name);
    String definition =
        match == null ? in.symbols.definitionOf(name) : in.known(subject).definition();
    if (definition != null) {
      return in.noteDefinition(subject, definition);
    }
    if (match == null) {
      throw new NotUnderstood(name);
    }
    return in.as(subject, match.kind());
  }

  /** The sign is the name of a C++ constant, or empty. */
  static Term integerType(Translator in, Term width, String sign) {
    Term context = in.variable("$_ctxt");
    IntegerType.Signedness signedness =
        sign.endsWith("Unsigned") || sign.equals("false")
            ? IntegerType.Signedness.UNSIGNED
            : sign.endsWith("Signed") || sign.equals("true")
                ? IntegerType.Signedness.SIGNED
                : IntegerType.Signedness.SIGNLESS;
    if (!width.isA(Long.class)) {
      throw new NotUnderstood("IntegerType::get");
    }
    String java =
        signedness == IntegerType.Signedness.SIGNLESS
            ? context.java() + ".integer(" + Operators.narrow(width) + ")"
            : "IntegerType.get("
                + context.java()
                + ", "
                + Operators.narrow(width)
                + ", IntegerType.Signedness."
                + signedness
                + ")";
    return context.<Context, Long>with(
        width,
        Type.class,
        java,
        (owner, bits) -> IntegerType.get(owner, bits.intValue(), signedness));
  }

  private Term shapedType(boolean isVector) {
    Term given = argument(0);
    Term shape = numbers(given.isA(Long.class) ? Operators.list(List.of(given)) : given);
    Term element = in.as(argument(1), Type.class);
    if (node.children().size() > 2) {
      throw new NotUnderstood(node.text());
    }
    String sizes =
        shape.java().startsWith("List.of(")
            ? shape.java().substring("List.of(".length(), shape.java().length() - 1)
            : shape.java() + ".stream().mapToLong(Long::longValue).toArray()";
    return shape.<List<Long>, Type>with(
        element,
        Type.class,
        (isVector ? "VectorType" : "RankedTensorType")
            + ".get("
            + element.java()
            + ", "
            + sizes
            + ")",
        (list, type) -> {
          long[] array = list.stream().mapToLong(Long::longValue).toArray();
          return isVector ? VectorType.get(type, array) : RankedTensorType.get(type, array);
        });
  }

  /** The type of a class that has these parameters. */
  static Term instance(Translator in, String className, List<Term> parameters) {
    Term context = in.variable("$_ctxt");
    FloatFormat format = Classes.floatFormat(className);
    if (format == FloatFormat.F32) {
      return context.map(Type.class, "@.f32()", Context::f32);
    }
    if (format == FloatFormat.F64) {
      return context.map(Type.class, "@.f64()", Context::f64);
    }
    if (format != null) {
      return context.<Context>map(
          Type.class,
          "FloatType.get(@, FloatFormat." + format.name() + ")",
          owner -> FloatType.get(owner, format));
    }
    if (className.equals("IndexType")) {
      return context.map(Type.class, "@.index()", Context::index);
    }
    if (className.equals("NoneType")) {
      return context.map(Type.class, "NoneType.get(@)", NoneType::get);
    }
    String definition = in.symbols.definitionOf(className);
    if (definition == null || !className.endsWith("Type")) {
      throw new NotUnderstood(className + "::get");
    }
    StringJoiner text =
        new StringJoiner(", ", "!" + definition + "<", ">").setEmptyValue("!" + definition);
    for (Term parameter : parameters) {
      if (!parameter.java().matches("\\d+")) {
        throw new NotUnderstood(className + "::get");
      }
      text.add(parameter.java());
    }
    return context.<Context>map(
        Type.class,
        "@.parseType(" + Term.quoted(text.toString()) + ")",
        owner -> owner.parseType(text.toString()));
  }
}
