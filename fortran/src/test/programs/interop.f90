! Calls to and from C: structs by value, pointers and a callback.
module c_side
  use iso_c_binding
  implicit none
  type, bind(c) :: division
    integer(c_int) :: quotient, remainder
  end type
  type, bind(c) :: sample
    real(c_double) :: weight
    integer(c_int) :: tag
  end type
  type, bind(c) :: large
    real(c_double) :: parts(4)
  end type
  interface
    type(division) function div(a, b) bind(c)
      import
      integer(c_int), value :: a, b
    end function
    type(c_ptr) function strchr(text, wanted) bind(c)
      import
      character(kind=c_char) :: text(*)
      integer(c_int), value :: wanted
    end function
    subroutine qsort(base, count, size, compare) bind(c)
      import
      type(c_ptr), value :: base
      integer(c_size_t), value :: count, size
      type(c_funptr), value :: compare
    end subroutine
  end interface
contains
  integer(c_int) function descending(a, b) bind(c)
    integer(c_int), intent(in) :: a, b
    descending = b - a
  end function
  type(large) function widen(s, l) bind(c)
    type(sample), value :: s
    type(large), value :: l
    l%parts(s%tag) = s%weight
    widen = l
  end function
end module

program interop
  use c_side
  implicit none
  integer(c_int), target :: numbers(5) = [3, 9, 1, 7, 5]
  character(kind=c_char, len=6), target :: text = 'hello' // c_null_char
  character(kind=c_char), pointer :: rest(:)
  type(large) :: before = large([1, 2, 3, 4])
  print *, div(17, 5)
  call qsort(c_loc(numbers), 5_c_size_t, c_sizeof(numbers(1)), c_funloc(descending))
  print *, numbers
  call c_f_pointer(strchr(text, iachar('l')), rest, [3])
  print *, rest
  print '(8f5.1)', widen(sample(9.5, 2), before), before
end program
