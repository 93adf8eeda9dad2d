package org.mlir4j.gpu.spirv.attribute;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * What something asks of a target: a version in a range, one of each list of extensions, and one of
 * each list of capabilities.
 */
public record Availability(
    Version minimum,
    Version maximum,
    List<List<Extension>> extensions,
    List<List<Capability>> capabilities) {
  /** Asks for nothing. */
  public static final Availability ALWAYS =
      new Availability(Version.V_1_0, Version.V_1_6, List.of(), List.of());

  private static final Map<Object, Availability> STATED = new ConcurrentHashMap<>();

  /** What an enum's constant {@link Needs}. */
  public static Availability of(Enum<?> constant) {
    Availability known = STATED.get(constant);
    try {
      return known != null
          ? known
          : remember(
              constant,
              constant.getDeclaringClass().getField(constant.name()).getAnnotation(Needs.class));
    } catch (NoSuchFieldException e) {
      throw new LinkageError(constant.name(), e);
    }
  }

  /** What the class of an op {@link Needs}. */
  public static Availability of(Class<?> kind) {
    Availability known = STATED.get(kind);
    return known != null ? known : remember(kind, kind.getAnnotation(Needs.class));
  }

  /** Asks for a capability. */
  public static Availability having(Capability capability) {
    return ALWAYS.withOneOf(List.of(), List.of(capability));
  }

  /** Asks for a capability and the extension that brings it. */
  public static Availability havingExtended(Capability capability) {
    return ALWAYS.withExtended(List.of(capability));
  }

  private static Availability remember(Object key, @Nullable Needs needs) {
    Availability all = ALWAYS;
    for (String demand : needs == null ? new String[0] : needs.value().split(" ", -1)) {
      all = all.with(demand);
    }
    STATED.put(key, all);
    return all;
  }

  private Availability with(String demand) {
    if (Character.isDigit(demand.charAt(0)) || demand.startsWith("..")) {
      Version version = Enumerants.named(Version.class, "v" + demand.replace("..", ""));
      return demand.startsWith("..")
          ? new Availability(minimum, version, extensions, capabilities)
          : new Availability(version, maximum, extensions, capabilities);
    }
    if (demand.startsWith("SPV_")) {
      return withOneOf(choices(Extension.class, demand), List.of());
    }
    return demand.startsWith("+")
        ? withExtended(choices(Capability.class, demand.substring(1)))
        : withOneOf(List.of(), choices(Capability.class, demand));
  }

  private static <E extends Enum<E>> List<E> choices(Class<E> kind, String names) {
    List<E> choices = new ArrayList<>();
    for (String name : names.split("\\|", -1)) {
      choices.add(Enumerants.named(kind, name));
    }
    return List.copyOf(choices);
  }

  private Availability withExtended(List<Capability> choices) {
    Set<Extension> bringers = new LinkedHashSet<>();
    choices.forEach(choice -> of(choice).extensions.forEach(bringers::addAll));
    return withOneOf(List.copyOf(bringers), choices);
  }

  private Availability withOneOf(List<Extension> extension, List<Capability> capability) {
    return and(
        new Availability(
            minimum,
            maximum,
            extension.isEmpty() ? List.of() : List.of(extension),
            capability.isEmpty() ? List.of() : List.of(capability)));
  }

  /** Asks for all that either does. */
  public Availability and(Availability other) {
    if (other.isAlways()) {
      return this;
    }
    return isAlways()
        ? other
        : new Availability(
            minimum.max(other.minimum),
            maximum.isAtLeast(other.maximum) ? other.maximum : maximum,
            joined(extensions, other.extensions),
            joined(capabilities, other.capabilities));
  }

  /** Whether every target will do. */
  public boolean isAlways() {
    return minimum == Version.V_1_0
        && maximum == Version.V_1_6
        && extensions.isEmpty()
        && capabilities.isEmpty();
  }

  private static <T> List<T> joined(List<T> first, List<T> second) {
    Set<T> all = new LinkedHashSet<>(first);
    all.addAll(second);
    return List.copyOf(all);
  }
}
