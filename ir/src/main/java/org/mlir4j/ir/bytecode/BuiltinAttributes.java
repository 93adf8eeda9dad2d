package org.mlir4j.ir.bytecode;

import java.util.ArrayList;
import java.util.List;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.attribute.ArrayAttr;
import org.mlir4j.ir.attribute.DenseArrayAttr;
import org.mlir4j.ir.attribute.DenseElementsAttr;
import org.mlir4j.ir.attribute.DenseResourceAttr;
import org.mlir4j.ir.attribute.DenseStringsAttr;
import org.mlir4j.ir.attribute.DictionaryAttr;
import org.mlir4j.ir.attribute.DistinctAttr;
import org.mlir4j.ir.attribute.FloatAttr;
import org.mlir4j.ir.attribute.IntegerAttr;
import org.mlir4j.ir.attribute.NamedAttribute;
import org.mlir4j.ir.attribute.SparseElementsAttr;
import org.mlir4j.ir.attribute.StringAttr;
import org.mlir4j.ir.attribute.SymbolRefAttr;
import org.mlir4j.ir.attribute.TypeAttr;
import org.mlir4j.ir.attribute.UnitAttr;
import org.mlir4j.ir.location.CallSiteLocation;
import org.mlir4j.ir.location.FileLocation;
import org.mlir4j.ir.location.FusedLocation;
import org.mlir4j.ir.location.Location;
import org.mlir4j.ir.location.NameLocation;
import org.mlir4j.ir.location.UnknownLocation;
import org.mlir4j.ir.number.WideFloat;
import org.mlir4j.ir.type.FloatType;
import org.mlir4j.ir.type.IntegerType;
import org.mlir4j.ir.type.NoneType;
import org.mlir4j.ir.type.ShapedType;

/** The encodings of the builtin attributes and of locations. Each starts with its code. */
final class BuiltinAttributes {
  static final int FILE_LOCATION = 11;
  private static final int ARRAY = 0,
      DICTIONARY = 1,
      STRING = 2,
      TYPED_STRING = 3,
      FLAT_SYMBOL = 4,
      SYMBOL = 5,
      TYPE = 6,
      UNIT = 7,
      INTEGER = 8,
      FLOAT = 9,
      CALL_SITE = 10,
      FUSED = 12,
      FUSED_WITH_METADATA = 13,
      NAME = 14,
      UNKNOWN = 15,
      RESOURCE = 16,
      DENSE_ARRAY = 17,
      DENSE = 18,
      STRINGS = 19,
      SPARSE = 20,
      DISTINCT = 21,
      FILE_RANGE = 22;

  private BuiltinAttributes() {}

  static Attribute read(Decoder in) {
    Context context = in.context();
    int code = in.in.index(FILE_RANGE + 1, "kind of builtin attribute");
    return switch (code) {
      case ARRAY -> ArrayAttr.get(context, in.list(in::attribute));
      case DICTIONARY ->
          DictionaryAttr.get(context, in.list(() -> new NamedAttribute(name(in), in.attribute())));
      case STRING -> in.string();
      case TYPED_STRING -> in.string().withType(in.type());
      case FLAT_SYMBOL -> SymbolRefAttr.get(name(in));
      case SYMBOL -> {
        List<StringAttr> path = new ArrayList<>(List.of(name(in)));
        path.addAll(in.list(() -> in.attribute(SymbolRefAttr.class).leaf()));
        yield SymbolRefAttr.get(path);
      }
      case TYPE -> TypeAttr.get(in.type());
      case UNIT -> UnitAttr.get(context);
      case INTEGER -> {
        Type type = in.type();
        yield IntegerAttr.get(
            type,
            in.integer(
                type == context.index() ? Long.SIZE : in.cast(type, IntegerType.class).bitWidth()));
      }
      case FLOAT -> {
        FloatType type = in.type(FloatType.class);
        yield FloatAttr.get(type, WideFloat.ofBits(type.format(), in.integer(type.bitWidth())));
      }
      case CALL_SITE -> CallSiteLocation.get(location(in), location(in));
      case FILE_LOCATION -> FileLocation.get(name(in), in.number(), in.number());
      case FUSED, FUSED_WITH_METADATA ->
          FusedLocation.get(
              context, in.list(() -> location(in)), code == FUSED ? null : in.attribute());
      case NAME -> NameLocation.get(name(in), location(in));
      case UNKNOWN -> context.unknownLocation();
      case RESOURCE ->
          new DenseResourceAttr(in.type(ShapedType.class), in.tables.resources.at(in.in));
      case DENSE_ARRAY -> PackedElements.readArray(in);
      case DENSE -> PackedElements.readDense(in);
      case STRINGS -> strings(in.type(ShapedType.class), in);
      case SPARSE -> sparse(in.type(ShapedType.class), in);
      case DISTINCT -> new DistinctAttr(in.attribute());
      default -> range(name(in), in);
    };
  }

  private static StringAttr name(Decoder in) {
    return in.attribute(StringAttr.class);
  }

  private static Location location(Decoder in) {
    return in.attribute(Location.class);
  }

  private static Attribute strings(ShapedType type, Decoder in) {
    List<StringAttr> strings = new ArrayList<>();
    for (int left =
            in.number() != 0 || !type.hasStaticShape() ? 1 : in.in.fitting(type.elementCount());
        left > 0;
        left--) {
      strings.add(in.string());
    }
    return DenseStringsAttr.get(type, strings);
  }

  private static Attribute sparse(ShapedType type, Decoder in) {
    DenseElementsAttr indices = in.attribute(DenseElementsAttr.class);
    Attribute values = in.attribute();
    if (!type.hasStaticShape()) {
      throw MlirException.of("a sparse constant needs a static shape, which %s has not", type);
    }
    return SparseElementsAttr.get(
        type,
        indices,
        values instanceof DenseStringsAttr strings
            ? strings
            : in.cast(values, DenseElementsAttr.class));
  }

  /** Up to four numbers: a line, a column, and the end's column or its line and column. */
  private static Attribute range(StringAttr file, Decoder in) {
    int count = in.in.index(5, "form of range");
    long line = count > 0 ? in.number() : 0;
    long column = count > 1 ? in.number() : 0;
    return FileLocation.get(
        file, line, column, count > 3 ? in.number() : line, count > 2 ? in.number() : column);
  }

  /** A distinct attribute is left to text, where its number ties it to its uses in other text. */
  static boolean write(Attribute attribute, Encoder out) {
    switch (attribute) {
      case IntegerAttr integer -> out.number(INTEGER).type(integer.type()).integer(integer.value());
      case StringAttr string when string.type() instanceof NoneType ->
          out.number(STRING).string(string);
      case StringAttr string -> out.number(TYPED_STRING).string(string).type(string.type());
      case FloatAttr real -> out.number(FLOAT).type(real.type()).integer(real.value().bits());
      case ArrayAttr array -> out.number(ARRAY).list(array.elements(), out::attribute);
      case DictionaryAttr dictionary ->
          out.number(DICTIONARY)
              .list(
                  dictionary.entries(),
                  entry -> out.attribute(entry.name()).attribute(entry.value()));
      case SymbolRefAttr symbol when symbol.isFlat() ->
          out.number(FLAT_SYMBOL).attribute(symbol.leaf());
      case SymbolRefAttr symbol ->
          out.number(SYMBOL)
              .attribute(symbol.path().getFirst())
              .list(
                  symbol.path().subList(1, symbol.path().size()),
                  name -> out.attribute(SymbolRefAttr.get(name)));
      case TypeAttr held -> out.number(TYPE).type(held.value());
      case UnitAttr _ -> out.number(UNIT);
      case Location location -> writeLocation(location, out);
      case DenseResourceAttr dense ->
          out.number(RESOURCE)
              .type(dense.type())
              .number(out.tables.text.numberOf(dense.resource()));
      case DenseArrayAttr array -> PackedElements.write(array, out.number(DENSE_ARRAY));
      case DenseElementsAttr dense -> PackedElements.write(dense, out.number(DENSE));
      case DenseStringsAttr strings -> {
        out.number(STRINGS).type(strings.type()).number(strings.isSplat() ? 1 : 0);
        for (long i = 0; i < (strings.isSplat() ? 1 : strings.elementCount()); i++) {
          out.string(strings.elementAt(i));
        }
      }
      case SparseElementsAttr sparse ->
          out.number(SPARSE)
              .type(sparse.type())
              .attribute(sparse.indices())
              .attribute((Attribute) sparse.values());
      default -> {
        return false;
      }
    }
    return true;
  }

  private static void writeLocation(Location location, Encoder out) {
    switch (location) {
      case FileLocation file when file.isPoint() ->
          out.number(FILE_LOCATION)
              .attribute(file.fileNameAttr())
              .number(file.line())
              .number(file.column());
      case FileLocation file ->
          out.number(FILE_RANGE)
              .attribute(file.fileNameAttr())
              .number(4)
              .number(file.line())
              .number(file.column())
              .number(file.endLine())
              .number(file.endColumn());
      case CallSiteLocation call ->
          out.number(CALL_SITE).attribute(call.callee()).attribute(call.caller());
      case FusedLocation fused -> {
        out.number(fused.metadata() == null ? FUSED : FUSED_WITH_METADATA)
            .list(fused.parts(), out::attribute);
        if (fused.metadata() != null) {
          out.attribute(fused.metadata());
        }
      }
      case NameLocation named -> out.number(NAME).attribute(named.name()).attribute(named.child());
      case UnknownLocation _ -> out.number(UNKNOWN);
    }
  }
}
