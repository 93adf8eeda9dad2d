package org.mlir4j.ods.model;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.mlir4j.dialects.DynamicIndexList;
import org.mlir4j.ir.text.Directive;
import org.mlir4j.ir.trait.SameOperandsAndResultType;
import org.mlir4j.ir.trait.SameTypeOperands;
import org.mlir4j.ods.gap.Gap;
import org.mlir4j.schema.format.Field;
import org.mlir4j.schema.format.FormatCoverage;
import org.mlir4j.schema.format.FormatException;
import org.mlir4j.schema.format.FormatParser;
import org.mlir4j.schema.format.TypePlan;
import org.mlir4j.schema.format.TypeRule;

/** Tells whether a format can be followed, and if not, notes why. */
record Formats(ModelReader reader, String user) {
  private static final Pattern CUSTOM = Pattern.compile("\\bcustom\\s*<\\s*(\\w+)\\s*>");
  private static final Pattern OF_PARAMETERS = Pattern.compile("(?<![$\\w])(struct|params)\\b");
  private static final int MAX_BRACKETS = 1000;

  /** The names of the directives in a format. */
  static Set<String> directives(String format) {
    Set<String> names = new LinkedHashSet<>();
    for (Matcher matcher = CUSTOM.matcher(format); matcher.find(); ) {
      names.add(matcher.group(1));
    }
    return names;
  }

  /** For a type or an attribute. */
  boolean isUsable(String format, List<Member> members) {
    List<Field> fields = Member.fields(members);
    if (!isShallow(format) || !hasDirectives(format, Directive.OfParameters.class)) {
      return false;
    }
    try {
      new FormatCoverage(FormatParser.parse(format, fields), fields).checkParameters();
      return true;
    } catch (FormatException e) {
      note(e);
      return false;
    }
  }

  /** For an op. */
  boolean isUsable(String format, OpModel op) {
    if (!isShallow(format) || !hasDirectives(format, Directive.class)) {
      return false;
    }
    if (OF_PARAMETERS.matcher(format.replaceAll("`[^`]*`", "")).find()) {
      reader.gap(Gap.Kind.FORMAT, "an op has no parameters", user);
      return false;
    }
    List<Field> fields = Member.fields(op.members);
    boolean isSupplied = reader.supplements.fills(user, Gap.Kind.INFERENCE);
    try {
      FormatCoverage coverage = new FormatCoverage(FormatParser.parse(format, fields), fields);
      TypePlan plan = new TypePlan(coverage.typed(), rules(op, fields));
      coverage.checkOp(plan, op.infersInCpp || isSupplied);
      if (isSupplied || plan.knowsResults(fields)) {
        return true;
      }
      reader.gap(Gap.Kind.INFERENCE, "", user);
    } catch (FormatException e) {
      note(e);
    }
    return false;
  }

  private static List<TypeRule> rules(OpModel op, List<Field> fields) {
    List<TypeRule> rules = new ArrayList<>();
    for (Member member : op.members) {
      if (member.constraint.builder() != null) {
        rules.add(new TypeRule(member.field, null, false));
      }
      if (member.typeSource != null) {
        rules.add(new TypeRule(member.field, member.typeSource.field, member.derivation == null));
      }
    }
    boolean withResults = op.traits.contains(SameOperandsAndResultType.class);
    if (withResults || op.traits.contains(SameTypeOperands.class)) {
      rules.addAll(TypeRule.sameTypes(fields, withResults));
    }
    return rules;
  }

  /** The parser of formats is recursive. */
  private boolean isShallow(String format) {
    if (format.chars().filter(c -> c == '(').count() > MAX_BRACKETS) {
      reader.gap(Gap.Kind.FORMAT, "it has more than " + MAX_BRACKETS + " brackets", user);
      return false;
    }
    return true;
  }

  private boolean hasDirectives(String format, Class<?> kind) {
    boolean all = true;
    for (String name : directives(format)) {
      // The one that is built in takes only the values and their array.
      boolean fits =
          !(reader.supplements.findDirective(name, kind) instanceof DynamicIndexList)
              || !format.matches("(?s).*DynamicIndexList\\s*>\\s*\\([^,)]*,[^,)]*,.*");
      if (!fits
          || (!isProvided(name, kind) && reader.supplements.findDirective(name, kind) == null)) {
        reader.gap(Gap.Kind.DIRECTIVE, name, user);
        all = false;
      }
    }
    return all;
  }

  private boolean isProvided(String directive, Class<?> kind) {
    return kind != Directive.class
        && (directive.equals("SelfType")
            || (directive.equals(ParametricModel.OWN_SYNTAX)
                && reader.supplements.fills(user, Gap.Kind.SYNTAX)));
  }

  private void note(FormatException fault) {
    reader.gap(Gap.Kind.FORMAT, String.valueOf(fault.getMessage()).replaceAll("\\s+", " "), user);
  }

  /**
   * Puts each optional attribute that stands alone into a group, as a reader does not insist on it.
   */
  static String groupOptionals(String format, Set<String> optionals) {
    StringBuilder out = new StringBuilder();
    int depth = 0;
    for (int at = 0, end; at < format.length(); at = end) {
      char c = format.charAt(at);
      end = c == '`' ? Math.max(at, format.indexOf('`', at + 1)) + 1 : at + 1;
      while (c == '$'
          && end < format.length()
          && (Character.isLetterOrDigit(format.charAt(end)) || format.charAt(end) == '_')) {
        end++;
      }
      depth += c == '(' ? 1 : c == ')' ? -1 : 0;
      boolean alone = c == '$' && depth == 0 && optionals.contains(format.substring(at + 1, end));
      out.append(alone ? "(" : "").append(format, at, end).append(alone ? "^)?" : "");
    }
    return out.toString();
  }
}
