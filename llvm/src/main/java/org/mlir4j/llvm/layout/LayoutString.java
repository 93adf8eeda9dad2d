package org.mlir4j.llvm.layout;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.mlir4j.dialects.dlti.DataLayoutSpecAttr;
import org.mlir4j.dialects.dlti.Dlti;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.attribute.DenseArrayAttr;
import org.mlir4j.ir.attribute.DenseElementsAttr;
import org.mlir4j.ir.attribute.IntegerAttr;
import org.mlir4j.ir.attribute.StringAttr;
import org.mlir4j.ir.attribute.TypeAttr;
import org.mlir4j.ir.number.FloatFormat;
import org.mlir4j.ir.number.WideInt;
import org.mlir4j.ir.type.FloatType;
import org.mlir4j.ir.type.IntegerType;
import org.mlir4j.ir.type.VectorType;
import org.mlir4j.llvm.type.PointerType;

/** Reads LLVM's layout strings, such as {@code e-p:64:64-i64:64-n8:16:32:64-S128}. */
public final class LayoutString {
  /** The layout of x86-64 under Linux. */
  public static final String X86_64 =
      "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128";

  /** What holds unless a string says otherwise. */
  private static final String DEFAULTS =
      "e-p:64:64-S0-i1:8-i8:8-i16:16-i32:32-i64:32:64-f16:16-f64:64-f128:128";

  private static final Pattern ITEM =
      Pattern.compile("(F[in]|ni|[a-zA-Z])([0-9]{0,8})((?::\\w{1,8})*+)");
  private static final Map<Long, FloatFormat> FLOATS =
      Map.of(
          16L,
          FloatFormat.F16,
          32L,
          FloatFormat.F32,
          64L,
          FloatFormat.F64,
          80L,
          FloatFormat.F80,
          128L,
          FloatFormat.F128);

  private final Context context;
  private final Map<Attribute, Attribute> types = new LinkedHashMap<>();
  private final Map<Attribute, Attribute> names = new LinkedHashMap<>();
  private final List<String> unused = new ArrayList<>();

  private LayoutString(Context context) {
    this.context = context;
  }

  /** Reads a string, or throws if it is malformed. */
  public static LayoutString parse(Context context, String text) {
    LayoutString layout = new LayoutString(context);
    if (!text.isEmpty()) {
      for (String item : text.split("-", -1)) {
        layout.read(item, true);
      }
    }
    for (String item : DEFAULTS.split("-", -1)) {
      layout.read(item, false);
    }
    return layout;
  }

  /** What the string says, and the defaults for what it does not. */
  public DataLayoutSpecAttr spec() {
    return Dlti.dataLayoutSpecAttr(
        context,
        Stream.concat(types.entrySet().stream(), names.entrySet().stream())
            .map(entry -> Dlti.dataLayoutEntryAttr(context, entry.getKey(), entry.getValue()))
            .toList());
  }

  /** The items of the string that {@link #spec()} has no entry for. */
  public List<String> unused() {
    return List.copyOf(unused);
  }

  private void read(String item, boolean given) {
    Matcher parts = ITEM.matcher(item);
    if (!parts.matches()) {
      throw malformed(item);
    }
    String kind = parts.group(1);
    long number = parts.group(2).isEmpty() ? 0 : Long.parseLong(parts.group(2));
    String rest = parts.group(3);
    if (kind.equals("m") && rest.matches(":[elomxwa]")) {
      put("mangling_mode", StringAttr.get(context, rest.substring(1)));
      return;
    }
    if (!rest.matches("[:0-9]*")) {
      throw malformed(item);
    }
    long[] values = Arrays.stream(rest.split(":", -1)).skip(1).mapToLong(Long::parseLong).toArray();
    switch (kind) {
      case "e", "E" ->
          put("endianness", StringAttr.get(context, kind.equals("e") ? "little" : "big"));
      case "P" -> putSpace("program", number);
      case "G" -> putSpace("global", number);
      case "A" -> putSpace("alloca", number);
      case "S" -> {
        if (given && number != 0) {
          put("stack_alignment", IntegerAttr.get(context.i64(), alignment(item, number)));
        }
      }
      case "Fi", "Fn" ->
          put(
              "function_pointer_alignment",
              Dlti.functionPointerAlignmentAttr(
                  context, alignment(item, number), kind.equals("Fn")));
      case "n" ->
          put(
              "legal_int_widths",
              DenseArrayAttr.get(
                  context.i32(),
                  LongStream.concat(LongStream.of(number), Arrays.stream(values)).toArray()));
      case "p" -> readPointer(item, number, values);
      case "i", "f" -> readNumber(item, kind.equals("i"), number, values);
      case "v", "a", "s", "ni" -> unused.add(item);
      default -> throw malformed(item);
    }
  }

  private void readNumber(String item, boolean isInteger, long width, long[] values) {
    if (values.length < 1
        || values.length > 2
        || width == 0
        || width > WideInt.MAX_WIDTH
        || values[values.length - 1] < values[0]) {
      throw malformed(item);
    }
    FloatFormat format = FLOATS.get(width);
    if (!isInteger && format == null) {
      unused.add(item);
      return;
    }
    put(
        isInteger ? context.integer((int) width) : FloatType.get(context, requireNonNull(format)),
        alignment(item, values[0]),
        alignment(item, values[values.length - 1]));
  }

  private void readPointer(String item, long space, long[] values) {
    if (values.length < 2 || values.length > 4 || values[0] == 0) {
      throw malformed(item);
    }
    put(
        PointerType.get(context, (int) space),
        values[0],
        alignment(item, values[1]),
        alignment(item, values[values.length > 2 ? 2 : 1]),
        values[values.length > 3 ? 3 : 0]);
  }

  private static long alignment(String item, long bits) {
    if (bits < Byte.SIZE || Long.bitCount(bits) != 1) {
      throw MlirException.of(
          "in the data layout's '%s', an alignment must be a power of two, in bits, of at least 8",
          item);
    }
    return bits;
  }

  private static MlirException malformed(String item) {
    return MlirException.of("'%s' cannot stand in a data layout", item);
  }

  private void putSpace(String use, long space) {
    if (space != 0) {
      put(
          use + "_memory_space",
          IntegerAttr.get(
              IntegerType.get(context, Long.SIZE, IntegerType.Signedness.UNSIGNED), space));
    }
  }

  private void put(String name, Attribute value) {
    names.putIfAbsent(StringAttr.get(context, "dlti." + name), value);
  }

  private void put(Type type, long... bits) {
    types.putIfAbsent(
        TypeAttr.get(type),
        DenseElementsAttr.ofIntegers(
            VectorType.get(context.i64(), bits.length),
            Arrays.stream(bits).mapToObj(each -> WideInt.of(Long.SIZE, each)).toList()));
  }
}
