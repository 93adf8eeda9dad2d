package org.mlir4j.ir.definition;

import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.trait.Trait;

/**
 * An op's traits, and the rules and interfaces that indexes attach to it, each found on first use.
 */
final class Attachments {
  /** What is known about one class. */
  private record Entry(Class<?> role, boolean present, List<Object> rules) {}

  private final Catalog catalog;
  private final OpDeclaration declaration;
  private final boolean registered;

  /** A short list that is scanned, and replaced to grow. A lost update is only computed again. */
  private volatile Entry[] entries = {};

  Attachments(Catalog catalog, OpDeclaration declaration, boolean registered) {
    this.catalog = catalog;
    this.declaration = declaration;
    this.registered = registered;
  }

  boolean has(Class<?> trait) {
    return entry(trait).present;
  }

  @SuppressWarnings("unchecked") // Rules are listed under their own class.
  <T> List<T> rules(Class<T> role) {
    return (List<T>) entry(role).rules;
  }

  <T> @Nullable T adapt(Operation op, Class<T> trait) {
    Entry entry = entry(trait);
    if (!entry.rules.isEmpty()) {
      return trait.cast(((OpAdapter) entry.rules.getFirst()).adapt(op));
    }
    return entry.present ? withDefaultMethods(op, trait) : null;
  }

  /** An op without a class has a declared interface by that interface's default methods. */
  private static <T> T withDefaultMethods(Operation op, Class<T> trait) {
    InvocationHandler handler =
        (proxy, method, arguments) -> {
          if (method.isDefault()) {
            return InvocationHandler.invokeDefault(proxy, method, arguments);
          }
          if (method.getDeclaringClass() == Trait.class) {
            return op;
          }
          throw op.error(
              "its definition does not supply %s.%s", trait.getSimpleName(), method.getName());
        };
    return trait.cast(
        Proxy.newProxyInstance(trait.getClassLoader(), new Class<?>[] {trait}, handler));
  }

  private Entry entry(Class<?> role) {
    Entry[] known = entries;
    for (Entry entry : known) {
      if (entry.role == role) {
        return entry;
      }
    }
    Entry[] more = Arrays.copyOf(known, known.length + 1);
    more[known.length] = load(role);
    entries = more;
    return more[known.length];
  }

  private Entry load(Class<?> role) {
    List<Object> rules = new ArrayList<>(declaration.attachments.getOrDefault(role, List.of()));
    if (registered) {
      rules.addAll(catalog.find(Catalog.key(declaration.name, role)));
      for (int i = 0; i < declaration.traits.size(); i++) {
        List<Object> ofTrait = catalog.attachedTo(declaration.traits.get(i), role);
        if (!ofTrait.isEmpty()) {
          rules.addAll(ofTrait);
        }
      }
    }
    return new Entry(
        role, !rules.isEmpty() || declaration.traits.contains(role), List.copyOf(rules));
  }
}
