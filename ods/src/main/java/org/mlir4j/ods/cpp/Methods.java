package org.mlir4j.ods.cpp;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Parametric;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.attribute.ArrayAttr;
import org.mlir4j.ir.attribute.DenseArrayAttr;
import org.mlir4j.ir.attribute.ElementsAttr;
import org.mlir4j.ir.attribute.IntegerAttr;
import org.mlir4j.ir.attribute.StringAttr;
import org.mlir4j.ir.attribute.SymbolRefAttr;
import org.mlir4j.ir.attribute.TypeAttr;
import org.mlir4j.ir.attribute.TypedAttr;
import org.mlir4j.ir.number.FloatFormat;
import org.mlir4j.ir.number.WideInt;
import org.mlir4j.ir.type.ComplexType;
import org.mlir4j.ir.type.FloatType;
import org.mlir4j.ir.type.FunctionType;
import org.mlir4j.ir.type.IntegerType;
import org.mlir4j.ir.type.MemRefType;
import org.mlir4j.ir.type.ShapedType;
import org.mlir4j.ir.type.TupleType;
import org.mlir4j.ir.type.VectorType;

/**
 * The meaning of a call of one of the methods of types, attributes, values and ops that definitions
 * use.
 */
final class Methods {
  private final Translator in;
  private final Node node;
  private final Term self;

  Methods(Translator in, Node node) {
    this.in = in;
    this.node = node;
    self = in.known(in.exact(node.child(0)));
  }

  Term call() {
    if (node.text().equals("isa")) {
      return Functions.isa(in, self, node.names());
    }
    if (node.text().equals("cast")) {
      return Functions.cast(in, self, node.name(0));
    }
    if (node.text().equals("getContext")) {
      return in.variable("$_ctxt");
    }
    if (self.definition() != null) {
      return parameter(self.definition());
    }
    return self.isA(Context.class)
        ? ofBuilder()
        : self.isA(Operation.class)
            ? ofOp()
            : self.isA(List.class)
                ? ofList(self)
                : self.isA(WideInt.class)
                    ? ofInteger()
                    : self.isA(Type.class) ? ofType() : ofAttribute();
  }

  private Term argument() {
    return in.exact(node.child(1));
  }

  private NotUnderstood unknown() {
    return new NotUnderstood(node.text() + "()");
  }

  /** This method's meaning, in terms of others. */
  private Term as(String condition) {
    return in.about(self, CppReader.read(condition));
  }

  private Term parameter(String definition) {
    Symbols.Parameter parameter = in.symbols.parameter(definition, node.text());
    if (parameter == null) {
      throw unknown();
    }
    Term stored =
        in.as(self, Parametric.class)
            .<Parametric>map(
                Attribute.class,
                "@.parameterAt(" + parameter.index() + ")",
                owner -> Optional.ofNullable(owner.parameterAt(parameter.index())).orElseThrow());
    return parameter.type() == Type.class
        ? in.as(stored, TypeAttr.class).map(Type.class, "@.value()", TypeAttr::value)
        : parameter.type() == Long.class
            ? in.as(stored, IntegerAttr.class)
                .map(Long.class, "@.longValue()", IntegerAttr::longValue)
            : stored;
  }

  private Term ofBuilder() {
    String name = node.text();
    if (name.equals("getIntegerType")) {
      return Functions.integerType(
          in, argument(), node.children().size() > 2 ? node.child(2).text() : "");
    }
    if (name.equals("getType")) {
      return Functions.instance(
          in, node.name(0), in.values(node.children().subList(1, node.children().size())));
    }
    if (!name.startsWith("get") || !name.endsWith("Type")) {
      throw unknown();
    }
    String kind = name.substring("get".length());
    return kind.matches("I\\d+Type")
        ? Functions.integerType(in, Operators.number(kind.replaceAll("\\D", "")), "")
        : Functions.instance(in, kind, List.of());
  }

  private Term ofOp() {
    Term operands =
        self.map(List.class, "@.allOperands()", Operation::allOperands).holding(Value.class);
    Term results =
        self.map(List.class, "@.allResults()", Operation::allResults).holding(Value.class);
    return switch (node.text()) {
      case "getOperand" -> member(operands);
      case "getResult" -> member(results);
      case "getNumOperands" -> size(operands);
      case "getNumResults" -> size(results);
      case "getOperandTypes" -> typeOf(in, operands);
      case "getResultTypes" -> typeOf(in, results);
      default -> throw unknown();
    };
  }

  private static Term size(Term list) {
    return list.<List<?>>map(Long.class, "@.size()", members -> (long) members.size());
  }

  private Term member(Term list) {
    Term index = argument();
    if (!index.isA(Long.class)) {
      throw unknown();
    }
    return list.<List<?>, Long>with(
        index,
        list.element(),
        list.java() + ".get(" + Operators.narrow(index) + ")" + unboxing(list),
        (members, at) -> members.get(at.intValue()));
  }

  private static String unboxing(Term list) {
    return list.element() == Long.class ? ".longValue()" : "";
  }

  private Term ofList(Term list) {
    return switch (node.text()) {
      case "size" -> size(list);
      case "empty" -> list.<List<?>>map(Boolean.class, "@.isEmpty()", List::isEmpty);
      case "[]" -> member(list);
      case "front" ->
          list.<List<?>>map(list.element(), "@.getFirst()" + unboxing(list), List::getFirst);
      case "back" ->
          list.<List<?>>map(list.element(), "@.getLast()" + unboxing(list), List::getLast);
      case "getType", "getTypes" -> typeOf(in, list);
      case "asArrayRef", "getValue" -> list;
      default -> throw unknown();
    };
  }

  /** The members of a list, or of an attribute that is one. */
  static Term sequence(Translator in, Term given) {
    Term term = in.known(given);
    if (term.isA(DenseArrayAttr.class)) {
      return term.<DenseArrayAttr>map(
              List.class,
              "Arrays.stream(@.toLongs()).boxed().toList()",
              array -> Arrays.stream(array.toLongs()).boxed().toList())
          .holding(Long.class);
    }
    return term.isA(List.class)
        ? term
        : in.as(term, ArrayAttr.class)
            .map(List.class, "@.elements()", ArrayAttr::elements)
            .holding(Attribute.class);
  }

  /** The type of a value or an attribute, or the types of values. */
  static Term typeOf(Translator in, Term term) {
    if (term.element() == Value.class) {
      return term.<List<Value>>map(List.class, "Value.typesOf(@)", Value::typesOf)
          .holding(Type.class);
    }
    return term.isA(Value.class)
        ? term.map(Type.class, "@.type()", Value::type)
        : in.as(term, TypedAttr.class)
            .map(
                term.isA(ElementsAttr.class) ? ShapedType.class : Type.class,
                "@.type()",
                TypedAttr::type);
  }

  private Term ofInteger() {
    return switch (node.text()) {
      case "isNegative" -> self.map(Boolean.class, "@.isNegative()", WideInt::isNegative);
      case "isNonNegative" -> as("!$_self.isNegative()");
      case "isStrictlyPositive" -> self.map(Boolean.class, "@.isPositive()", WideInt::isPositive);
      case "isPowerOf2" -> self.map(Boolean.class, "@.isPowerOfTwo()", WideInt::isPowerOfTwo);
      case "isZero" -> self.map(Boolean.class, "@.isZero()", WideInt::isZero);
      case "getSExtValue" -> self.map(Long.class, "@.longValue()", WideInt::longValue);
      case "getZExtValue" ->
          self.map(Long.class, "@.unsignedLongValue()", WideInt::unsignedLongValue);
      case "eq" -> {
        Node other = node.child(1);
        yield Operators.binary(
            "==",
            self.map(Long.class, "@.longValue()", WideInt::longValue),
            in.exact(other.text().equals("APInt") ? other.child(1) : other));
      }
      default -> throw unknown();
    };
  }

  private Term ofAttribute() {
    return switch (node.text()) {
      case "getType" -> typeOf(in, self);
      case "getInt", "getSInt" ->
          in.as(self, IntegerAttr.class).map(Long.class, "@.longValue()", IntegerAttr::longValue);
      case "getValue" ->
          self.isA(IntegerAttr.class)
              ? self.map(WideInt.class, "@.value()", IntegerAttr::value)
              : self.isA(TypeAttr.class)
                  ? self.map(Type.class, "@.value()", TypeAttr::value)
                  : self.isA(StringAttr.class)
                      ? self.map(String.class, "@.value()", StringAttr::value)
                      : sequence(in, self);
      case "isFlat" ->
          in.as(self, SymbolRefAttr.class).map(Boolean.class, "@.isFlat()", SymbolRefAttr::isFlat);
      case "getElementType" ->
          self.isA(DenseArrayAttr.class)
              ? self.map(Type.class, "@.elementType()", DenseArrayAttr::elementType)
              : in.as(typeOf(in, self), ShapedType.class)
                  .map(Type.class, "@.elementType()", ShapedType::elementType);
      default -> {
        if (!self.isA(ArrayAttr.class) && !self.isA(DenseArrayAttr.class)) {
          throw unknown();
        }
        yield ofList(sequence(in, self));
      }
    };
  }

  private Term ofType() {
    String name = node.text();
    FloatFormat format =
        name.startsWith("is") ? Classes.floatFormat(name.substring(2) + "Type") : null;
    if (format != null) {
      return in.as(self, FloatType.class)
          .<FloatType>map(
              Boolean.class,
              "@.format() == FloatFormat." + format.name(),
              type -> type.format() == format);
    }
    return switch (name) {
      case "isSignlessInteger" ->
          node.children().size() == 1
              ? self.<Type>map(Boolean.class, "@.isSignlessInteger()", Type::isSignlessInteger)
              : self.<Type, Long>with(
                  in.as(argument(), Long.class),
                  Boolean.class,
                  self.java() + ".isSignlessInteger(" + Operators.narrow(argument()) + ")",
                  (type, width) -> type.isSignlessInteger(width.intValue()));
      case "isInteger" -> as("isa<IntegerType>($_self)" + width());
      case "isSignedInteger" -> as("$_self.isSigned()" + width());
      case "isUnsignedInteger" -> as("$_self.isUnsigned()" + width());
      case "isSignless", "isSigned", "isUnsigned" -> {
        IntegerType.Signedness sign =
            IntegerType.Signedness.valueOf(name.substring(2).toUpperCase(Locale.ROOT));
        yield in.as(self, IntegerType.class)
            .<IntegerType>map(
                Boolean.class,
                "@.signedness() == IntegerType.Signedness." + sign,
                type -> type.signedness() == sign);
      }
      case "isIndex" -> as("isa<IndexType>($_self)");
      case "isFloat" -> as("isa<FloatType>($_self)" + width());
      case "isIntOrIndex" ->
          self.map(Boolean.class, "@.isIntegerOrIndex()", Type::isIntegerOrIndex);
      case "isIntOrFloat" -> as("isa<IntegerType, FloatType>($_self)");
      case "isIntOrIndexOrFloat" -> as("isa<IntegerType, IndexType, FloatType>($_self)");
      case "isSignlessIntOrIndex" -> as("$_self.isSignlessInteger() || $_self.isIndex()");
      case "isSignlessIntOrFloat" -> as("$_self.isSignlessInteger() || $_self.isFloat()");
      case "isSignlessIntOrIndexOrFloat" -> as("$_self.isSignlessIntOrIndex() || $_self.isFloat()");
      case "hasTrait" -> {
        if (!node.name(0).equals("ValueSemantics")) {
          throw new NotUnderstood(node.name(0));
        }
        yield as("isa<VectorType, TensorType>($_self)");
      }
      case "getWidth", "getIntOrFloatBitWidth" ->
          self.<Type>map(Long.class, "@.bitWidth()", type -> (long) type.bitWidth());
      case "getTypeID" -> self.map(Class.class, "@.getClass()", Object::getClass);
      default -> ofComposite();
    };
  }

  private Term ofComposite() {
    return switch (node.text()) {
      case "getInputs" ->
          in.as(self, FunctionType.class)
              .map(List.class, "@.inputs()", FunctionType::inputs)
              .holding(Type.class);
      case "getResults" ->
          in.as(self, FunctionType.class)
              .map(List.class, "@.results()", FunctionType::results)
              .holding(Type.class);
      case "getTypes" ->
          in.as(self, TupleType.class)
              .map(List.class, "@.members()", TupleType::members)
              .holding(Type.class);
      case "isScalable" ->
          self.<Type>map(Boolean.class, "VectorType.isScalable(@)", VectorType::isScalable);
      case "isStrided" ->
          in.as(self, MemRefType.class)
              .<MemRefType>map(
                  Boolean.class, "@.strided() != null", type -> type.strided() != null);
      default ->
          self.isA(ComplexType.class) && node.text().equals("getElementType")
              ? self.map(Type.class, "@.elementType()", ComplexType::elementType)
              : ofShaped();
    };
  }

  private String width() {
    return node.children().size() == 1 ? "" : " && $_self.getWidth() == " + node.child(1).text();
  }

  private Term shaped() {
    return in.as(self, ShapedType.class);
  }

  private Term ofShaped() {
    return switch (node.text()) {
      case "getElementType" -> shaped().map(Type.class, "@.elementType()", ShapedType::elementType);
      case "hasRank" -> shaped().map(Boolean.class, "@.hasRank()", ShapedType::hasRank);
      case "hasStaticShape" ->
          shaped().map(Boolean.class, "@.hasStaticShape()", ShapedType::hasStaticShape);
      case "getRank" ->
          shaped().<ShapedType>map(Long.class, "@.rank()", type -> (long) type.rank());
      case "getNumElements" ->
          shaped().map(Long.class, "@.elementCount()", ShapedType::elementCount);
      case "getShape" -> shape();
      case "getDimSize" -> member(shape());
      case "clone" ->
          shaped()
              .with(
                  in.as(argument(), Type.class),
                  Type.class,
                  shaped().java() + ".withElementType(" + argument().java() + ")",
                  ShapedType::withElementType);
      default -> throw unknown();
    };
  }

  private Term shape() {
    return shaped()
        .<ShapedType>map(
            List.class,
            "Arrays.stream(@.shape()).boxed().toList()",
            type -> Arrays.stream(type.shape()).boxed().toList())
        .holding(Long.class);
  }
}
