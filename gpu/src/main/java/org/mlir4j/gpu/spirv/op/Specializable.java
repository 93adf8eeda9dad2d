/** The op may compute a specialization constant. */
public interface Specializable extends Trait {}
