! Assumed-rank and assumed-size arguments, and automatic arrays.
program ranks
  implicit none
  integer :: cube(2, 3, 0:1) = 1, i, total
  call describe(5)
  call describe(cube(1, :, 0))
  call describe(cube)
  call sized(cube)
  total = 0
  do i = 1, 20000
    block
      integer :: scratch(1000 + mod(i, 2))
      scratch = 1
      total = total + scratch(size(scratch))
    end block
  end do
  print *, total
contains
  subroutine describe(x)
    integer, intent(in) :: x(..)
    select rank (x)
    rank (0)
      print *, 'scalar', x
    rank (1)
      print *, 'list', x
    rank (*)
      print *, 'assumed size'
    rank default
      print *, rank(x), shape(x), lbound(x), size(x)
    end select
  end subroutine
  subroutine sized(x)
    integer, intent(in) :: x(2, *)
    print *, sum(x(:, 1:4))
    call describe(x)
  end subroutine
end program
