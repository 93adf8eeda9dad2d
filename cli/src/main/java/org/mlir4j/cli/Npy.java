package org.mlir4j.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.OutputStream;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.lang.reflect.Array;
import java.math.BigInteger;
import java.nio.ByteOrder;
import java.nio.channels.FileChannel;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.type.ComplexType;
import org.mlir4j.ir.type.FloatType;
import org.mlir4j.ir.type.IndexType;
import org.mlir4j.ir.type.IntegerType;
import org.mlir4j.runtime.Checks;
import org.mlir4j.runtime.FloatCasts;
import org.mlir4j.runtime.NdArray;

/**
 * The contents of a NumPy file. A complex number is a last dimension of two.
 *
 * @param dtype NumPy's letter and size, as in {@code f4}
 */
record Npy(String dtype, NdArray array) {
  private static final String MAGIC = "\u0093NUMPY";
  private static final int ALIGNMENT = 64;
  private static final int LONGEST_HEADER = 1 << 16;
  private static final int CHUNK = 1 << 16;

  /** What holds a number of each dtype. NumPy saves bfloat16 as two opaque bytes. */
  private static final Map<String, ValueLayout> CELLS =
      cells(
          Map.of(
              "b1 i1 u1",
              ValueLayout.JAVA_BYTE,
              "f2 V2 i2 u2",
              ValueLayout.JAVA_SHORT_UNALIGNED,
              "i4 u4",
              ValueLayout.JAVA_INT_UNALIGNED,
              "i8 u8",
              ValueLayout.JAVA_LONG_UNALIGNED,
              "f4 c8",
              ValueLayout.JAVA_FLOAT_UNALIGNED,
              "f8 c16",
              ValueLayout.JAVA_DOUBLE_UNALIGNED));

  private static Map<String, ValueLayout> cells(Map<String, ValueLayout> byNames) {
    Map<String, ValueLayout> cells = new HashMap<>();
    byNames.forEach((names, layout) ->
        Stream.of(names.split(" ", -1)).forEach(name -> cells.put(name, layout)));
    return cells;
  }

  /** The dtypes that can stand for an element type, the one to write first. */
  static List<String> dtypesOf(Type element) {
    List<String> dtypes =
        switch (element) {
          case IndexType _ -> List.of("i8", "u8");
          case IntegerType integer when integer.bitWidth() == 1 -> List.of("b1");
          case IntegerType integer when integer.bitWidth() % Byte.SIZE == 0 ->
              (integer.isUnsigned()
                      ? Stream.of("u")
                      : element.isSignlessInteger(integer.bitWidth())
                          ? Stream.of("i", "u")
                          : Stream.of("i"))
                  .map(kind -> kind + integer.bitWidth() / Byte.SIZE)
                  .toList();
          case FloatType real ->
              List.of(
                  switch (real.format()) {
                    case F16 -> "f2";
                    case BF16 -> "V2";
                    case F32 -> "f4";
                    case F64 -> "f8";
                    default -> "";
                  });
          case ComplexType complex when complex.elementType() instanceof FloatType real ->
              List.of("c" + 2 * real.bitWidth() / Byte.SIZE);
          default -> List.of();
        };
    return dtypes.stream().filter(CELLS::containsKey).toList();
  }

  /** Zeros. */
  static Npy blank(String dtype, long[] shape) {
    long[] cells =
        dtype.startsWith("c")
            ? LongStream.concat(Arrays.stream(shape), LongStream.of(2)).toArray()
            : shape;
    double count = Arrays.stream(cells).asDoubleStream().reduce(1, (a, b) -> a * b);
    if (count > Checks.LONGEST_ARRAY
        || Arrays.stream(cells).anyMatch(size -> size > Checks.LONGEST_ARRAY)) {
      throw MlirException.of(
          "an array of the shape %s passes the limit of %s numbers",
          Arrays.toString(shape), Checks.LONGEST_ARRAY);
    }
    return new Npy(
        dtype,
        NdArray.of(
            Array.newInstance(requireNonNull(CELLS.get(dtype)).carrier(), (int) count),
            Arrays.stream(cells).mapToInt(size -> (int) size).toArray()));
  }

  /** The file of an array, or of a number as a function returns it. */
  static Npy of(String dtype, Object value) {
    if (value instanceof NdArray array) {
      return new Npy(dtype, array);
    }
    Npy file = blank(dtype, new long[0]);
    Number number = value instanceof Boolean flag ? (flag ? 1 : 0) : (Number) value;
    Array.set(
        file.array.data(),
        0,
        switch (dtype) {
          case "f2" -> Float.floatToFloat16(number.floatValue());
          case "V2" -> (short) (Float.floatToRawIntBits(number.floatValue()) >> Short.SIZE);
          case "b1", "i1", "u1" -> number.byteValue();
          case "i2", "u2" -> number.shortValue();
          default -> number;
        });
    return file;
  }

  /** The one number of a file without axes, as a function takes it. */
  Object number() {
    Object stored = Array.get(array.data(), 0);
    return switch (dtype) {
      case "f2" -> Float.float16ToFloat((short) stored);
      case "V2" -> FloatCasts.fromBrain((short) stored);
      default -> stored;
    };
  }

  /** The shape as NumPy has it. */
  long[] shape() {
    return Arrays.stream(array.shape())
        .limit(array.rank() - (dtype.startsWith("c") ? 1 : 0))
        .asLongStream()
        .toArray();
  }

  static Npy read(Path path) {
    try (FileChannel channel = FileChannel.open(path);
        Arena arena = Arena.ofConfined()) {
      return parse(channel.map(FileChannel.MapMode.READ_ONLY, 0, channel.size(), arena));
    } catch (IOException e) {
      throw MlirException.of(
          "cannot read %s: %s",
          path, e instanceof NoSuchFileException ? "there is no such file" : Destination.cause(e));
    } catch (MlirException e) {
      throw MlirException.of("cannot read %s: %s", path, e.diagnostic().message());
    }
  }

  private static Npy parse(MemorySegment file) {
    String start =
        new String(
            file.asSlice(0, Math.min(file.byteSize(), LONGEST_HEADER))
                .toArray(ValueLayout.JAVA_BYTE),
            ISO_8859_1);
    int end = start.indexOf('\n', MAGIC.length() + 4);
    if (!start.startsWith(MAGIC) || end < 0) {
      throw MlirException.of("it is not a NumPy .npy file");
    }
    String header = start.substring(0, end);
    String descr = field(header, "descr", "['\"]([^'\"]*)");
    String dtype = descr.replaceFirst("^[<>|=]", "");
    ValueLayout cell = CELLS.get(dtype);
    if (cell == null) {
      throw MlirException.of("its dtype '%s' is not one of numbers that mlir4j has", descr);
    }
    boolean byColumns = field(header, "fortran_order", "(True|False)").equals("True");
    long[] shape = shapeIn(header);
    double bytes =
        Arrays.stream(shape)
            .asDoubleStream()
            .reduce(Integer.parseInt(dtype.substring(1)), (a, b) -> a * b);
    if (bytes > file.byteSize() - end - 1) {
      throw MlirException.of(
          "it is cut short: the shape %s needs more than its %s bytes",
          Arrays.toString(shape), file.byteSize() - end - 1);
    }
    int rank = shape.length;
    NdArray stored =
        blank(
                dtype,
                IntStream.range(0, rank)
                    .mapToLong(d -> shape[byColumns ? rank - 1 - d : d])
                    .toArray())
            .array;
    MemorySegment.copy(
        file,
        cell.withOrder(descr.startsWith(">") ? ByteOrder.BIG_ENDIAN : ByteOrder.LITTLE_ENDIAN),
        end + 1L,
        stored.data(),
        0,
        Array.getLength(stored.data()));
    return new Npy(
        dtype,
        stored.transpose(
            IntStream.range(0, stored.rank())
                .map(d -> byColumns && d < rank ? rank - 1 - d : d)
                .toArray()));
  }

  private static long[] shapeIn(String header) {
    return Pattern.compile("\\d+")
        .matcher(field(header, "shape", "\\(([\\d,L ]*)\\)"))
        .results()
        .mapToLong(size ->
            new BigInteger(size.group()).min(BigInteger.valueOf(Long.MAX_VALUE)).longValue())
        .toArray();
  }

  private static String field(String header, String key, String value) {
    Matcher matcher = Pattern.compile("['\"]" + key + "['\"]\\s*:\\s*" + value).matcher(header);
    if (!matcher.find()) {
      throw MlirException.of("its header has no '%s' of a plain array", key);
    }
    return matcher.group(1);
  }

  void writeTo(OutputStream out) throws IOException {
    ValueLayout cell = requireNonNull(CELLS.get(dtype)).withOrder(ByteOrder.LITTLE_ENDIAN);
    String sizes =
        Arrays.stream(shape()).mapToObj(Long::toString).collect(Collectors.joining(", "));
    String header =
        "{'descr': '"
            + (cell.byteSize() == 1 ? "|" : "<")
            + dtype
            + "', 'fortran_order': False, 'shape': ("
            + sizes
            + (shape().length == 1 ? "," : "")
            + "), }";
    header += " ".repeat(Math.floorMod(-(MAGIC.length() + 5 + header.length()), ALIGNMENT)) + "\n";
    out.write(
        (MAGIC
                + "\1\0"
                + (char) (header.length() & 0xFF)
                + (char) (header.length() >> Byte.SIZE)
                + header)
            .getBytes(ISO_8859_1));
    Object numbers = array.toArray();
    byte[] chunk = new byte[CHUNK * (int) cell.byteSize()];
    for (int done = 0, count; done < Array.getLength(numbers); done += count) {
      count = Math.min(CHUNK, Array.getLength(numbers) - done);
      MemorySegment.copy(numbers, done, MemorySegment.ofArray(chunk), cell, 0, count);
      out.write(chunk, 0, count * (int) cell.byteSize());
    }
  }
}
