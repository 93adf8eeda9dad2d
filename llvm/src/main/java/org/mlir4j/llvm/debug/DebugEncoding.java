package org.mlir4j.llvm.debug;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.DialectAttribute;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.Uniqued;
import org.mlir4j.ir.attribute.ArrayAttr;
import org.mlir4j.ir.attribute.IntegerAttr;
import org.mlir4j.ir.attribute.StringAttr;
import org.mlir4j.ir.bytecode.Decoder;
import org.mlir4j.ir.bytecode.DialectEncoding;
import org.mlir4j.ir.bytecode.Encoder;
import org.mlir4j.ir.definition.As;
import org.mlir4j.ir.definition.AttributeKind;
import org.mlir4j.ir.definition.ParametricDefinition;
import org.mlir4j.ir.definition.PropertyField;
import org.mlir4j.llvm.attribute.Unsigned;
import org.mlir4j.schema.format.Field;

/**
 * How bytecode keeps debug info and loop annotations: a code, and then the parameters in order,
 * each in a form that its definition implies. An attribute that these forms cannot hold whole is
 * left to text.
 */
public final class DebugEncoding implements DialectEncoding {
  /** In the order of their codes. */
  private static final List<String> NAMES =
      Stream.of(
              "di_basic_type",
              "di_compile_unit",
              "di_composite_type",
              "di_derived_type",
              "di_expression_elem",
              "di_expression",
              "di_file",
              "di_global_variable",
              "di_global_variable_expression",
              "di_imported_entity",
              "di_label",
              "di_lexical_block",
              "di_lexical_block_file",
              "di_local_variable",
              "di_namespace",
              "di_subprogram",
              "di_subrange",
              "di_subroutine_type",
              "loop_annotation")
          .map("llvm."::concat)
          .toList();

  private enum Form {
    NOT_KEPT,
    DWARF_NAME,
    STRING,
    BOOL,
    NUMBER,
    OPTIONAL_NUMBER,
    NUMBERS,
    ATTRIBUTES,
    ATTRIBUTE,
    OPTIONAL_ATTRIBUTE
  }

  /** Called by the dialect. */
  public DebugEncoding() {}

  private static Form form(PropertyField parameter) {
    boolean required = parameter.field().arity() == Field.Arity.ONE;
    boolean nullable = !required && parameter.byDefault() == null;
    AttributeKind<?> kind = parameter.kind();
    return switch (parameter.name()) {
      case "splitDebugFilename" -> Form.NOT_KEPT;
      case "arguments" -> Form.NUMBERS;
      case "flags", "subprogramFlags", "emissionKind", "nameTableKind" -> Form.NUMBER;
      case "name", "directory" -> required ? Form.STRING : Form.OPTIONAL_ATTRIBUTE;
      default ->
          kind instanceof Dwarf.Name
              ? Form.DWARF_NAME
              : kind instanceof Unsigned
                  ? (nullable ? Form.OPTIONAL_NUMBER : Form.NUMBER)
                  : kind instanceof As.Bool && !nullable
                      ? Form.BOOL
                      : parameter.byDefault() instanceof ArrayAttr
                          ? Form.ATTRIBUTES
                          : required ? Form.ATTRIBUTE : Form.OPTIONAL_ATTRIBUTE;
    };
  }

  private static DwarfNumbers numbers(PropertyField parameter) {
    return ((Dwarf.Name) parameter.kind()).numbers;
  }

  @Override
  public Attribute readAttribute(Decoder in) {
    long code = in.number();
    if (code < 0 || code >= NAMES.size()) {
      throw MlirException.of("there is no kind of llvm attribute number %s", code);
    }
    ParametricDefinition definition = in.context().attributeDefinition(NAMES.get((int) code));
    @Nullable Attribute[] values = new Attribute[definition.parameters().size()];
    for (int i = 0; i < values.length; i++) {
      values[i] = read(definition.parameters().get(i), in);
    }
    if (values.length == 2
        && values[0] instanceof StringAttr opcode
        && opcode.value().equals("DW_OP_LLVM_convert")
        && values[1] instanceof ArrayAttr arguments
        && arguments.size() == 2) {
      values[1] = withNamedEncoding(arguments);
    }
    return (Attribute) definition.get(values);
  }

  private static Attribute member(Decoder in) {
    Attribute member = in.optionalAttribute();
    if (member == null) {
      throw MlirException.of("a member of a list is missing");
    }
    return member;
  }

  private static Attribute withNamedEncoding(ArrayAttr arguments) {
    String encoding =
        DwarfNumbers.ENCODINGS.name(((IntegerAttr) arguments.elements().get(1)).longValue());
    return ArrayAttr.get(
        arguments.context(),
        List.of(arguments.elements().getFirst(), StringAttr.get(arguments.context(), encoding)));
  }

  private static @Nullable Attribute read(PropertyField parameter, Decoder in) {
    Context context = in.context();
    return switch (form(parameter)) {
      case NOT_KEPT -> null;
      case DWARF_NAME -> {
        long number = in.number();
        yield number == 0 ? null : StringAttr.get(context, numbers(parameter).name(number));
      }
      case STRING -> in.string();
      case BOOL -> IntegerAttr.ofBool(context, in.bool());
      case NUMBER ->
          IntegerAttr.get(
              parameter.byDefault() instanceof IntegerAttr usual ? usual.type() : context.i64(),
              in.number());
      case OPTIONAL_NUMBER -> {
        long flagged = in.number();
        yield (flagged & 1) == 0 ? null : IntegerAttr.get(context.i64(), flagged >>> 1);
      }
      case NUMBERS ->
          ArrayAttr.get(
              context,
              in.bool() ? in.list(() -> IntegerAttr.get(context.i64(), in.number())) : List.of());
      case ATTRIBUTES -> ArrayAttr.get(context, in.bool() ? in.list(() -> member(in)) : List.of());
      case ATTRIBUTE -> in.attribute();
      case OPTIONAL_ATTRIBUTE -> in.optionalAttribute();
    };
  }

  @Override
  public boolean write(Uniqued value, Encoder out) {
    if (!(value instanceof DialectAttribute attribute)
        || !NAMES.contains(attribute.definition().name())) {
      return false;
    }
    out.number(NAMES.indexOf(attribute.definition().name()));
    return attribute.definition().parameters().stream()
        .allMatch(
            parameter -> write(parameter, attribute.parameterAt(parameter.field().index()), out));
  }

  private static boolean write(PropertyField parameter, @Nullable Attribute value, Encoder out) {
    Form form = form(parameter);
    switch (value) {
      case null -> {
        if (form != Form.NOT_KEPT) {
          out.number(0);
        }
      }
      case Attribute _ when form == Form.NOT_KEPT -> {
        return false;
      }
      case Attribute _ when form == Form.ATTRIBUTE -> out.attribute(value);
      case Attribute _ when form == Form.OPTIONAL_ATTRIBUTE -> out.optionalAttribute(value);
      case StringAttr name when form == Form.DWARF_NAME -> {
        return writeNumber(name, numbers(parameter), out);
      }
      case StringAttr string -> out.string(string);
      case IntegerAttr truth when form == Form.BOOL -> out.bool(!truth.isZero());
      case IntegerAttr number when form == Form.OPTIONAL_NUMBER -> {
        out.number(2 * number.longValue() + 1);
        return number.longValue() >= 0;
      }
      case IntegerAttr number -> out.number(number.value().unsignedLongValue());
      case ArrayAttr none when none.size() == 0 -> out.bool(false);
      case ArrayAttr members when form == Form.ATTRIBUTES ->
          out.bool(true).list(members.elements(), out::optionalAttribute);
      default -> {
        List<Attribute> arguments = ((ArrayAttr) value).elements();
        out.bool(true).number(arguments.size());
        return arguments.stream()
            .allMatch(argument -> writeNumber(argument, DwarfNumbers.ENCODINGS, out));
      }
    }
    return true;
  }

  /** Writes an integer, or the number of a name if it is known. */
  private static boolean writeNumber(Attribute value, DwarfNumbers names, Encoder out) {
    Long number =
        value instanceof StringAttr name
            ? names.number(name.value())
            : Long.valueOf(((IntegerAttr) value).longValue());
    if (number != null) {
      out.number(number);
    }
    return number != null;
  }
}
