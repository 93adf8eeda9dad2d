! Internal procedures that are passed on while several calls of their host are alive, and procedure pointers.
program internal
  implicit none
  abstract interface
    integer function step(x)
      integer, intent(in) :: x
    end function
  end interface
  procedure(step), pointer :: chosen => null()
  integer :: total
  total = nest(3, same)
  print *, total, associated(chosen)
  chosen => same
  print *, chosen(5), associated(chosen, same)
contains
  integer function same(x)
    integer, intent(in) :: x
    same = x
  end function
  integer function nest(depth, f)
    integer, intent(in) :: depth
    procedure(step) :: f
    interface
      recursive integer function compose(depth, f)
        import
        integer, intent(in) :: depth
        procedure(step) :: f
      end function
    end interface
    nest = compose(depth, f)
  end function
end program

recursive integer function compose(depth, f) result(total)
  implicit none
  integer, intent(in) :: depth
  integer, external :: f
  integer :: calls
  calls = 0
  if (depth == 0) then
    total = f(1)
  else
    total = compose(depth - 1, digit)
    print *, depth, calls
  end if
contains
  integer function digit(x)
    integer, intent(in) :: x
    calls = calls + 1
    digit = f(10 * x + depth)
  end function
end function
