package org.mlir4j.jvm;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.mlir4j.dialects.vector.transform.Parts;

/**
 * Writes a program of random contractions, reductions, scans, moves and transfers, and works out
 * with plain loops the numbers that it must print. All numbers are small, so floats are exact.
 */
final class VectorCases {
  private static final long PADDING = -9;

  private final Random random;
  private final StringBuilder functions = new StringBuilder();
  private final StringBuilder main = new StringBuilder();
  private final List<Long> expected = new ArrayList<>();
  private final List<String> parameters = new ArrayList<>();
  private final List<String> arguments = new ArrayList<>();
  private String element = "i32";
  private int names;

  /** Numbers in a shape, and their name in the function. */
  private record Numbers(String name, String type, List<Integer> shape, List<Long> values) {
    long at(List<Integer> position) {
      return values.get(number(shape, position));
    }
  }

  VectorCases(long seed, int count) {
    random = new Random(seed * 0x9E3779B97F4A7C15L);
    List<Supplier<String>> kinds =
        List.of(
            this::contraction,
            this::reduction,
            this::read,
            this::write,
            this::moves,
            this::contraction,
            this::scan);
    for (int i = 0; i < count; i++) {
      element = random.nextBoolean() ? "i32" : "f32";
      parameters.clear();
      arguments.clear();
      String body = kinds.get(i % kinds.size()).get();
      functions.append(
          "func.func @case%s(%s) {\n%s\nreturn\n}\n"
              .formatted(
                  i,
                  join(
                      IntStream.range(0, arguments.size())
                          .mapToObj(n -> arguments.get(n) + ": " + parameters.get(n))
                          .toList()),
                  body));
      main.append(
          "call @case%s(%s) : (%s) -> ()\n".formatted(i, join(arguments), join(parameters)));
    }
  }

  String program() {
    return functions + "func.func @main() {\n" + main + "return\n}\n";
  }

  List<Long> expected() {
    return expected;
  }

  private String contraction() {
    List<Integer> space = shape(1 + random.nextInt(4));
    List<List<Integer>> sides = List.of(new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
    int contracted = random.nextInt(space.size());
    for (int loop = 0; loop < space.size(); loop++) {
      for (char side :
          (loop == contracted ? "01" : pick("01", "02", "02", "12", "12", "012")).toCharArray()) {
        sides.get(side - '0').add(loop);
      }
    }
    sides.forEach(side -> Collections.shuffle(side, random));
    Numbers lhs = input(select(space, sides.get(0)));
    Numbers rhs = input(select(space, sides.get(1)));
    Numbers acc = input(select(space, sides.get(2)));
    Numbers mask = maybeMask(space);
    String kind = kind();
    List<Long> result = new ArrayList<>(acc.values);
    for (List<Integer> at : positions(space)) {
      if (mask == null || mask.at(at) != 0) {
        combine(
            kind,
            result,
            number(acc.shape, select(at, sides.get(2))),
            lhs.at(select(at, sides.get(0))) * rhs.at(select(at, sides.get(1))));
      }
    }
    return print(
        masked(
            mask,
            acc.type,
            "vector.contract {indexing_maps = [%s], iterator_types = [%s], kind = #vector.kind<%s>} %s, %s, %s : %s, %s into %s"
                .formatted(
                    join(sides.stream().map(side -> map(space.size(), side)).toList()),
                    join(
                        range(space.size()).stream()
                            .map(loop ->
                                sides.get(2).contains(loop) ? "\"parallel\"" : "\"reduction\"")
                            .toList()),
                    kind,
                    lhs.name,
                    rhs.name,
                    acc.name,
                    lhs.type,
                    rhs.type,
                    acc.type)),
        acc.type,
        result);
  }

  private String reduction() {
    Numbers source = input(shape(1 + random.nextInt(4)));
    List<Integer> order = shuffled(source.shape.size());
    int count = 1 + random.nextInt(order.size());
    List<Integer> kept = order.stream().skip(count).sorted().toList();
    Numbers acc = input(select(source.shape, kept));
    Numbers mask = maybeMask(source.shape);
    String kind = kind();
    List<Long> result = new ArrayList<>(acc.values);
    for (List<Integer> at : positions(source.shape)) {
      if (mask == null || mask.at(at) != 0) {
        combine(kind, result, number(acc.shape, select(at, kept)), source.at(at));
      }
    }
    return print(
        masked(
            mask,
            acc.type,
            "vector.multi_reduction <%s>, %s, %s %s : %s to %s"
                .formatted(
                    kind, source.name, acc.name, order.subList(0, count), source.type, acc.type)),
        acc.type,
        result);
  }

  private String scan() {
    Numbers source = input(shape(2 + random.nextInt(2)));
    int along = random.nextInt(source.shape.size());
    List<Integer> kept = range(source.shape.size()).stream().filter(each -> each != along).toList();
    Numbers first = input(select(source.shape, kept));
    boolean inclusive = random.nextBoolean();
    List<Long> running =
        new ArrayList<>(inclusive ? Collections.nCopies(first.values.size(), 0L) : first.values);
    List<Long> result = new ArrayList<>();
    for (List<Integer> at : positions(source.shape)) {
      int line = number(first.shape, select(at, kept));
      result.add(running.get(line) + (inclusive ? source.at(at) : 0));
      combine("add", running, line, source.at(at));
    }
    return print(
        "%%r, %%last = vector.scan <add>, %s, %s {inclusive = %s, reduction_dim = %s} : %s, %s"
            .formatted(source.name, first.name, inclusive, along, source.type, first.type),
        source.type,
        result);
  }

  /** A broadcast, a transpose, a shape cast and a slice, one after another. */
  private String moves() {
    List<Integer> wide = shape(2 + random.nextInt(2));
    Numbers source =
        input(
            wide.stream()
                .skip(random.nextInt(2))
                .map(size -> random.nextInt(4) == 0 ? 1 : size)
                .toList());
    List<Integer> order = shuffled(wide.size());
    List<Integer> turned = select(wide, order);
    List<Long> values = new ArrayList<>();
    for (List<Integer> at : positions(turned)) {
      int added = wide.size() - source.shape.size();
      values.add(
          source.at(
              range(source.shape.size()).stream()
                  .map(i -> at.get(order.indexOf(i + added)) % source.shape.get(i))
                  .toList()));
    }
    int columns = 1 + random.nextInt(8);
    while (values.size() % columns != 0) {
      columns--;
    }
    List<Integer> matrix = List.of(values.size() / columns, columns);
    List<Integer> offsets = matrix.stream().map(random::nextInt).toList();
    List<Integer> sizes =
        range(2).stream().map(i -> 1 + random.nextInt(matrix.get(i) - offsets.get(i))).toList();
    return print(
        """
        %%a = vector.broadcast %s : %s to %s
        %%b = vector.transpose %%a, %s : %3$s to %s
        %%c = vector.shape_cast %%b : %5$s to %s
        %%r = vector.extract_strided_slice %%c {offsets = %s, sizes = %s, strides = [1, 1]} : %6$s to %s\
        """
            .formatted(
                source.name,
                source.type,
                type(wide, element),
                order,
                type(turned, element),
                type(matrix, element),
                offsets,
                sizes,
                type(sizes, element)),
        type(sizes, element),
        positions(sizes).stream()
            .map(at ->
                values.get(
                    number(
                        matrix, List.of(at.get(0) + offsets.get(0), at.get(1) + offsets.get(1)))))
            .toList());
  }

  private String read() {
    return transfer(true);
  }

  private String write() {
    return transfer(false);
  }

  private String transfer(boolean reads) {
    Numbers memory = input(shape(1 + random.nextInt(3)));
    int rank = memory.shape.size();
    List<Integer> along = new ArrayList<>(shuffled(rank).subList(0, 1 + random.nextInt(rank)));
    List<Integer> stored = along.stream().sorted().toList();
    if (reads && random.nextInt(3) == 0) {
      along.add(random.nextInt(along.size() + 1), -1);
    }
    List<Integer> shape = shape(along.size());
    List<Integer> start = memory.shape.stream().map(random::nextInt).toList();
    List<Integer> inMask = stored.stream().map(along::indexOf).toList();
    Numbers mask = maybeMask(select(shape, inMask));
    Numbers vector = input(shape);
    List<Long> result =
        new ArrayList<>(reads ? Collections.nCopies(vector.values.size(), PADDING) : memory.values);
    for (List<Integer> at : positions(shape)) {
      List<Integer> place =
          range(rank).stream()
              .map(i -> start.get(i) + (along.contains(i) ? at.get(along.indexOf(i)) : 0))
              .toList();
      if (range(rank).stream().allMatch(i -> place.get(i) < memory.shape.get(i))
          && (mask == null || mask.at(select(at, inMask)) != 0)) {
        result.set(
            reads ? number(shape, at) : number(memory.shape, place),
            reads ? memory.at(place) : vector.at(at));
      }
    }
    String memref = memory.type.replace("vector", "memref");
    String origin = join(Collections.nCopies(rank, argument("0", "index")));
    boolean inRegion = random.nextBoolean();
    String access =
        "%%m[%s]%s%s {permutation_map = %s, in_bounds = %s}"
            .formatted(
                join(start.stream().map(index -> argument(index.toString(), "index")).toList()),
                reads ? ", " + argument(literal(PADDING, element), element) : "",
                mask == null || inRegion ? "" : ", " + mask.name,
                map(rank, along),
                range(along.size()).stream()
                    .map(i ->
                        along.get(i) < 0
                            || (start.get(along.get(i)) + shape.get(i)
                                    <= memory.shape.get(along.get(i))
                                && random.nextBoolean()))
                    .toList());
    String setUp =
        "%%m = memref.alloca() : %s\nvector.store %s, %%m[%s] : %1$s, %s\n"
            .formatted(memref, memory.name, origin, memory.type);
    Numbers around = inRegion ? mask : null;
    return reads
        ? print(
            setUp
                + masked(
                    around,
                    vector.type,
                    "vector.transfer_read %s : %s, %s".formatted(access, memref, vector.type)),
            vector.type,
            result)
        : print(
            setUp
                + masked(
                    around,
                    "",
                    "vector.transfer_write %s, %s : %s, %s"
                        .formatted(vector.name, access, vector.type, memref))
                + "\n%%r = vector.load %%m[%s] : %s, %s".formatted(origin, memref, memory.type),
            memory.type,
            result);
  }

  private String print(String code, String type, List<Long> values) {
    expected.addAll(values);
    return code + "\nvector.print %r : " + type;
  }

  private static String masked(@Nullable Numbers mask, String type, String op) {
    return (type.isEmpty() ? "" : "%r = ")
        + (mask == null
            ? op
            : "vector.mask %s { %s } : %s%s"
                .formatted(mask.name, op, mask.type, type.isEmpty() ? "" : " -> " + type));
  }

  private String kind() {
    return element.equals("f32")
        ? pick("add", "add", "maximumf", "minnumf")
        : pick("add", "add", "maxsi", "minsi", "xor");
  }

  private static void combine(String kind, List<Long> sums, int place, long value) {
    long sum = sums.get(place);
    sums.set(
        place,
        kind.equals("add")
            ? sum + value
            : kind.equals("xor")
                ? sum ^ value
                : kind.startsWith("max") ? Math.max(sum, value) : Math.min(sum, value));
  }

  private Numbers input(List<Integer> shape) {
    return block(shape, element, () -> random.nextInt(15) - 7);
  }

  private @Nullable Numbers maybeMask(List<Integer> shape) {
    return random.nextInt(3) == 0 ? block(shape, "i1", () -> Math.min(1, random.nextInt(3))) : null;
  }

  private Numbers block(List<Integer> shape, String scalar, LongSupplier source) {
    List<Long> values = positions(shape).stream().map(_ -> source.getAsLong()).toList();
    List<String> parts = values.stream().map(value -> literal(value, scalar)).toList();
    for (int size : shape.reversed()) {
      List<String> inner = parts;
      parts =
          range(inner.size() / size).stream()
              .map(i -> inner.subList(i * size, (i + 1) * size).toString())
              .toList();
    }
    String type = type(shape, scalar);
    return new Numbers(
        argument(shape.isEmpty() ? parts.getFirst() : "dense<" + parts.getFirst() + ">", type),
        type,
        shape,
        values);
  }

  /** Constants are arguments, so that nothing folds. */
  private String argument(String constant, String type) {
    String name = "%v" + names++;
    main.append("%s = arith.constant %s : %s\n".formatted(name, constant, type));
    arguments.add(name);
    parameters.add(type);
    return name;
  }

  private static String literal(long value, String scalar) {
    return value + (scalar.equals("f32") ? ".0" : "");
  }

  private static String type(List<Integer> shape, String scalar) {
    return shape.isEmpty()
        ? scalar
        : shape.stream()
            .map(size -> size + "x")
            .collect(Collectors.joining("", "vector<", scalar + ">"));
  }

  private static String map(int rank, List<Integer> results) {
    return "affine_map<(%s) -> (%s)>"
        .formatted(
            join(range(rank).stream().map(i -> "d" + i).toList()),
            join(results.stream().map(i -> i < 0 ? "0" : "d" + i).toList()));
  }

  private List<Integer> shape(int rank) {
    return range(rank).stream().map(_ -> 1 + random.nextInt(rank > 2 ? 3 : 5)).toList();
  }

  private List<Integer> shuffled(int count) {
    List<Integer> order = new ArrayList<>(range(count));
    Collections.shuffle(order, random);
    return order;
  }

  private String pick(String... choices) {
    return choices[random.nextInt(choices.length)];
  }

  private static List<List<Integer>> positions(List<Integer> shape) {
    return Parts.positions(shape.stream().mapToLong(size -> size).toArray()).stream()
        .map(at -> Arrays.stream(at).mapToObj(index -> (int) index).toList())
        .toList();
  }

  private static int number(List<Integer> shape, List<Integer> position) {
    return range(shape.size()).stream()
        .reduce(0, (number, i) -> number * shape.get(i) + position.get(i));
  }

  private static List<Integer> select(List<Integer> list, List<Integer> places) {
    return places.stream().map(list::get).toList();
  }

  private static List<Integer> range(int count) {
    return IntStream.range(0, count).boxed().toList();
  }

  private static String join(List<String> words) {
    return String.join(", ", words);
  }
}
