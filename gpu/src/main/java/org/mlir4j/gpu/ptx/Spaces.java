package org.mlir4j.gpu.ptx;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.MlirException;

/**
 * Finds the generic pointers that always point into one kind of memory, whose own instructions are
 * faster. It knows only when the whole function is written, so its answers are text that waits.
 */
final class Spaces {
  private static final String GENERIC = "";

  private final Map<Register, String> spaces = new HashMap<>();
  private final Map<Register, Register> specific = new HashMap<>();
  private final Map<Register, List<Register>> followers = new LinkedHashMap<>();
  private final Set<Register> derived = new HashSet<>();

  /** The suffix of the instructions that reach an address space. */
  static String named(int addressSpace) {
    return switch (addressSpace) {
      case 0 -> GENERIC;
      case 1 -> ".global";
      case 3 -> ".shared";
      case 4 -> ".const";
      case 5 -> ".local";
      case 7 -> ".shared::cluster";
      default -> throw MlirException.of("PTX has no memory in address space %s", addressSpace);
    };
  }

  void pointsInto(Register pointer, String space) {
    spaces.put(pointer, space);
  }

  /** Notes that a generic pointer was made from one into a space. */
  void converted(Register generic, String space, Register original) {
    pointsInto(generic, space);
    specific.put(generic, original);
  }

  @Nullable Register original(Register generic) {
    return specific.get(generic);
  }

  /** Notes that a register points where another does, or where one of several does. */
  void follows(Register pointer, Register source) {
    if (pointer != source && pointer.size == Register.Size.DOUBLE && !spaces.containsKey(pointer)) {
      derived.add(pointer);
      if (!Long.valueOf(0).equals(source.constant)) {
        followers.computeIfAbsent(source, _ -> new ArrayList<>()).add(pointer);
      }
    }
  }

  /** Text that depends on the space of a pointer. */
  Object once(Register pointer, UnaryOperator<String> text) {
    return new Object() {
      @Override
      public String toString() {
        return text.apply(spaces.getOrDefault(pointer, GENERIC));
      }
    };
  }

  void solve() {
    Deque<Register> changed = new ArrayDeque<>();
    followers.keySet().stream().filter(source -> !derived.contains(source)).forEach(changed::add);
    while (!changed.isEmpty()) {
      Register source = changed.remove();
      String space = spaces.getOrDefault(source, GENERIC);
      for (Register pointer : followers.getOrDefault(source, List.of())) {
        String before = spaces.get(pointer);
        String after = before == null || before.equals(space) ? space : GENERIC;
        if (!after.equals(before)) {
          spaces.put(pointer, after);
          changed.add(pointer);
        }
      }
    }
  }
}
